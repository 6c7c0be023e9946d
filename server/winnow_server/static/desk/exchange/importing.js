/** Merges a colleague's export. */

import { byId, fill, h, withCode } from "/extension/ui/dom.js";
import { announceChange, call } from "../api.js";
import { openDialog } from "../dialogs.js";
import { forgetDeeds } from "../undo.js";
import { counted, fieldName } from "../words.js";

const SLICE_BYTES = 4_000_000;
const NEWLINE = 10;

/**
 * JSON Lines in slices of whole lines, so that its size has no limit; any other file whole.
 * @param {File} file
 * @returns {AsyncGenerator<{body: Blob, end: number}>}
 */
async function* slices(file) {
  let [start, lines, size] = [0, 0, SLICE_BYTES];
  while (/\.jsonl$/i.test(file.name) && start + size < file.size) {
    const bytes = new Uint8Array(await file.slice(start, start + size).arrayBuffer());
    if (bytes.includes(0)) break; // UTF-16 can't be cut at a byte.
    const length = bytes.lastIndexOf(NEWLINE) + 1;
    if (length) yield slice(start + length);
    start += length;
    lines += bytes.reduce((count, byte) => count + Number(byte === NEWLINE), 0);
    size = length ? SLICE_BYTES : size * 2;
  }
  yield slice(file.size);

  /** Blank lines stand in for the earlier ones, so that messages give true line numbers. @param {number} end */
  function slice(end) {
    return { body: new Blob(["\n".repeat(lines), file.slice(start, end)]), end };
  }
}

const LINES_SHOWN = 20;
const OUTCOMES = { added: "added", updated: "updated", unchanged: "already here" };
const REMARKS = {
  repeats: "on a page that the author had already flagged. Both flags are kept.",
  deleted: "now deleted. You can restore them from Deleted.",
  restored: "restored from Deleted.",
  conflicts: "with conflicting edits. The later edit shows, and the history has both.",
};

/** @param {File} file */
export async function importFile(file) {
  const { complain } = openDialog("import");
  const area = byId("import-report");
  const progress = h("progress", { max: file.size || 1, "aria-label": "Importing" });
  /** @type {Api.ImportReport[]} */
  const reports = [];
  fill(area, h("p", {}, file.name), progress);
  try {
    for await (const { body, end } of slices(file)) {
      reports.push(await call("POST", `flags/import?name=${encodeURIComponent(file.name)}`, body));
      progress.value = end;
    }
  } catch (error) {
    complain(error);
  }
  fill(area, reports.length ? account(file.name, reports) : h("p", {}, `${file.name} was not imported.`));
  if (reports.length) forgetDeeds();
  announceChange();
}

/** What the import changed, over all its slices. @param {string} name @param {Api.ImportReport[]} reports */
function account(name, reports) {
  /** @param {(report: any) => number | undefined} pick */
  const sum = (pick) => reports.reduce((total, report) => total + (pick(report) ?? 0), 0);
  /** @param {string} count */
  const total = (count) => sum((report) => report[count]);
  /** @param {[string, string]} outcome */
  const tell = ([count, words]) => `${total(count).toLocaleString("en-GB")} ${words}`;
  const [{ columns, ignored }] = reports; // Only a table has them, and it is never sliced.
  const taken = Object.entries(columns).map(([field, column]) => {
    const name = fieldName(field).toLowerCase();
    return column.toLowerCase() === name ? column : `${column} as ${name}`;
  });
  const edited = [...new Set(reports.flatMap((report) => Object.keys(report.edited)))].map(
    (field) =>
      `${fieldName(field).toLowerCase()} of ${counted(
        sum((report) => report.edited[field]),
        "flag",
      )}`,
  );
  return [
    h("p", {}, `${name}: ${Object.entries(OUTCOMES).map(tell).join(", ")}.`),
    listing(
      total("rerated"),
      "rating",
      "changed",
      reports.flatMap(({ changes }) => changes.map(({ words }) => words)),
    ),
    edited.length > 0 && h("p", {}, `Edited: ${edited.join(", ")}.`),
    ...Object.entries(REMARKS).map((remark) => total(remark[0]) > 0 && h("p", {}, tell(remark))),
    taken.length > 0 && h("p", {}, `Columns: ${taken.join(", ")}.`),
    ignored.length > 0 && h("p", {}, `Ignored columns: ${ignored.join(", ")}.`),
    listing(
      total("left_out"),
      "value",
      "left out",
      reports.flatMap(({ remarks }) => remarks),
    ),
    listing(
      total("failed"),
      "flag",
      "could not be read",
      reports.flatMap(({ problems }) => problems),
    ),
  ];
}

/** @param {number} count @param {string} noun @param {string} what @param {string[]} lines */
const listing = (count, noun, what, lines) =>
  count > 0 &&
  h(
    "div",
    { class: "notice", "data-tone": "warn" },
    h("b", {}, `${counted(count, noun)} ${what}${count > LINES_SHOWN ? ", among them" : ""}:`),
    h(
      "ul",
      {},
      lines.slice(0, LINES_SHOWN).map((line) => h("li", {}, withCode(line))),
    ),
  );
