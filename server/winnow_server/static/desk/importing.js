/** Merges a colleague's export. */

import { byId, fill, h, withCode } from "/extension/ui/dom.js";
import { announceChange, call } from "./api.js";
import { openDialog } from "./dialogs.js";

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

/** @param {File} file */
export async function importFile(file) {
  const { complain } = openDialog("import");
  const area = byId("import-report");
  const progress = h("progress", { max: file.size || 1, "aria-label": "Importing" });
  const outcomes = { added: "added", updated: "updated", unchanged: "already here" };
  const remarks = {
    repeats: "on a page that the author had already flagged. Both flags are kept.",
    deleted: "now deleted. You can restore them from Deleted.",
    conflicts: "with conflicting edits. The later edit shows, and the history has both.",
    failed: "could not be read:",
  };
  /** @type {Record<string, number>} */
  const totals = Object.fromEntries(Object.keys({ ...outcomes, ...remarks }).map((name) => [name, 0]));
  /** @type {string[]} */
  const problems = [];
  const ignored = new Set();
  /** @param {[string, string]} outcome */
  const tell = ([name, words]) => `${totals[name].toLocaleString("en-GB")} ${words}`;

  fill(area, h("p", {}, file.name), progress);
  try {
    for await (const { body, end } of slices(file)) {
      const report = await call("POST", `flags/import?name=${encodeURIComponent(file.name)}`, body);
      for (const name in totals) totals[name] += report[name];
      problems.push(...report.problems);
      for (const column of report.ignored) ignored.add(column);
      progress.value = end;
    }
  } catch (error) {
    complain(error);
  }
  fill(
    area,
    h("p", {}, `${file.name}: ${Object.entries(outcomes).map(tell).join(", ")}.`),
    ignored.size > 0 && h("p", {}, `Ignored columns: ${[...ignored].join(", ")}.`),
    Object.entries(remarks).map((remark) => totals[remark[0]] > 0 && h("p", {}, tell(remark))),
    problems
      .slice(0, 20)
      .map((problem) => h("p", { class: "notice", "data-tone": "warn" }, withCode(problem))),
  );
  announceChange();
}
