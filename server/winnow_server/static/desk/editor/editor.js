/** The open flag: the page as it was, the finding, and the history. */

import { byId, fill, h, link } from "/extension/ui/dom.js";
import { icon, ICONS } from "/extension/ui/icons.js";
import { announceChange, call, send } from "../api.js";
import { openDialog } from "../dialogs.js";
import { download } from "../exchange/exporting.js";
import { markSeen } from "../filters.js";
import { capture } from "./capture.js";
import { findingForm } from "./finding.js";
import { historyOf } from "./history.js";
import { focusRow } from "../list.js";
import { go, here, inInbox } from "../place.js";
import { publishedChecks } from "./published.js";
import { redraw } from "../redraw.js";
import { toast } from "../toast.js";
import { holdKeys } from "../typing.js";
import { forgetDeeds, inTurn, remember } from "../undo.js";
import { fieldName, heading, shortened, site } from "../words.js";

const pane = byId("editor");
/** @type {{flag: Api.WholeFlag, show: (flag: Api.WholeFlag) => void} | undefined} */
let open;
/** @type {Promise<void> | undefined} */
let opening;

/** Show the flag that the address names, or none. */
export async function openEditor() {
  const id = here("flag");
  if (open?.flag.id === id) return;
  // Removing a focused field would not tell it that it was left.
  if (pane.contains(document.activeElement)) pane.focus();
  open = undefined;
  fill(pane);
  pane.hidden = !id;
  if (id) await (opening = holdKeys(fetchFlag(id)));
}

/** Ask for the open flag again. Keys are not held for this, since the flag is already there to take them. */
export async function refreshEditor() {
  await Promise.allSettled([opening]);
  if (here("flag")) await fetchFlag(here("flag"));
}

/** @param {string} id */
async function fetchFlag(id) {
  const shown = open?.flag;
  const flag = await call("GET", `flags/${encodeURIComponent(id)}`).catch((error) => {
    if (error.status === 404 && id === here("flag")) go({ flag: "" }, "replaceState");
    throw error;
  });
  if (id !== here("flag") || open?.flag !== shown) return; // The user has moved on, or saved something newer.
  if (open) open.show(flag);
  else draw(flag);
}

export function closeEditor() {
  go({ flag: "" });
  focusRow();
}

export function toggleDeleted() {
  if (!open) return;
  const { flag } = open;
  /** @param {boolean} deleted */
  const setDeleted = (deleted) => call("PATCH", `flags/${flag.id}`, { deleted });
  return inTurn(async () => {
    await setDeleted(!flag.deleted);
    if (!flag.deleted && here("flag") === flag.id) closeEditor();
    announceChange();
    remember(
      `${flag.deleted ? "restoring" : "deleting"} “${shortened(heading(flag))}”`,
      () => setDeleted(flag.deleted).then(() => inInbox() || go({ flag: flag.id })),
      flag.deleted ? "Flag restored." : "Flag deleted.",
    );
  });
}

/** @param {string} id */
function offerErasing(id) {
  openDialog("erase", async () => {
    await send("DELETE", `flags/${id}`);
    forgetDeeds();
    closeEditor();
    announceChange();
  });
}

/** @param {Api.WholeFlag} flag */
function draw(flag) {
  const saved = h("span", { class: "muted" });
  const [actions, links] = [h("span", { class: "row" }), h("p", { class: "row" })];
  const [title, history] = [h("h2", { dir: "auto" }), h("div")];
  const deleted = h(
    "p",
    { class: "notice", "data-tone": "warn" },
    "This flag is deleted. Restore it to edit it.",
  );
  const lookup = publishedChecks();
  const form = findingForm(flag, (stored) => {
    show(stored);
    fill(saved, !form.firstUnsaved() && "Saved");
  });
  form.element.addEventListener("input", () => fill(saved));

  /** The page would lack what could not be saved. */
  async function downloadPage() {
    const unsaved = form.firstUnsaved();
    if (!unsaved) return download(`flags/${flag.id}/page`);
    unsaved.element.scrollIntoView({ block: "center" });
    toast(`Mend “${fieldName(unsaved.field)}” first: the page would go out without it.`);
  }

  /** @param {Api.WholeFlag} stored */
  function show(stored) {
    if (open?.show === show) open.flag = stored;
    form.show(stored);
    lookup.show(stored);
    deleted.hidden = !stored.deleted;
    fill(title, heading(stored));
    fill(history, historyOf(stored));
    fill(
      links,
      stored.review_url && link(stored.review_url, "Published check"),
      stored.sources.length > 0 && "Sources:",
      stored.sources.map((url) => link(url, site(url))),
    );
    redraw(
      actions,
      buttonsFor(stored, () => inTurn(downloadPage)),
    );
  }

  const close = h(
    "button",
    { class: "quiet", "aria-label": "Close", onclick: closeEditor },
    icon(ICONS.close),
  );
  fill(
    pane,
    h("div", { class: "row bar" }, h("span", { role: "status" }, saved, form.trouble), actions, close),
    h(
      "div",
      { class: "stack" },
      deleted,
      title,
      capture(flag),
      lookup.element,
      form.element,
      links,
      h("h3", {}, "History"),
      history,
    ),
  );
  pane.scrollTop = 0;
  open = { flag, show };
  show(flag);
  if (flag.unseen) markSeen([flag.id]);
  if (!byId("flags").checkVisibility()) pane.focus(); // On a narrow screen the editor takes the list's place.
}

/** @param {Api.WholeFlag} flag @param {() => unknown} downloadPage */
function buttonsFor({ id, deleted, rating }, downloadPage) {
  /** @param {string} words @param {() => unknown} onclick */
  const button = (words, onclick, key = words) =>
    h("button", { class: "quiet", "data-key": key, onclick }, words);
  return [
    !deleted && rating && button("Download as a page", downloadPage),
    deleted && button("Erase for good", () => offerErasing(id)),
    button(deleted ? "Restore" : "Delete", toggleDeleted, "delete"),
  ];
}
