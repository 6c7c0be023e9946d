/** The keyboard's shortcuts, and the dialog that lists them. */

import { byId, fill, h } from "/extension/ui/dom.js";
import { offerNewFlag } from "./adding.js";
import { openDialog } from "./dialogs.js";
import { closeEditor, toggleDeleted } from "./editor/editor.js";
import { focusSearch } from "./filters.js";
import { decide, openArticle, stepClaim } from "./inbox/claims.js";
import { focusRow, step } from "./list.js";
import { here, inInbox } from "./place.js";
import { isTyping } from "./typing.js";
import { undo } from "./undo.js";
import { label, RATINGS, STATUSES } from "./words.js";

const editor = byId("editor");

/** @param {string} name @param {string} value */
const choose = (name, value) =>
  [...editor.querySelectorAll("input")]
    .find((input) => input.name === name && input.value === value)
    ?.click();

/** @typedef {[keys: string[], words: string, act: (index: number) => unknown]} Shortcut */

/** @type {Record<string, Shortcut[]>} */
const SHORTCUTS = {
  "In the Inbox": [
    [["j", "k"], "Next or previous claim", (index) => stepClaim(index ? -1 : 1)],
    [["f"], "Flag it, to check", () => decide("flagged")],
    [["x"], "Dismiss it for good", () => decide("dismissed")],
    [["o"], "Open its article", openArticle],
  ],
  "Among flags": [
    [["j", "k"], "Next or previous flag", (index) => step(index ? -1 : 1)],
    [["/"], "Search", focusSearch],
    [
      RATINGS.map((_, index) => `${index + 1}`),
      `Rate: ${RATINGS.map(label).join(", ")}`,
      (index) => choose("rating", RATINGS[index]),
    ],
    [["0"], "Take the rating off", () => choose("rating", "")],
    [["t", "p", "d"], "To check, in progress or done", (index) => choose("status", STATUSES[index])],
    [["e"], "Edit the note", () => document.getElementById("note")?.focus()],
    [["o"], "Open the page", () => document.getElementById("flagged-page")?.querySelector("a")?.click()],
    [["#", "Delete"], "Delete or restore", toggleDeleted],
    [["Escape"], "Leave a field, or close the flag", () => here("flag") && closeEditor()],
  ],
  Anywhere: [
    [["n"], "New flag", offerNewFlag],
    [["u"], "Undo the last thing you did", undo],
    [["?"], "This list", listKeys],
  ],
};

export function listKeys() {
  /** @param {Shortcut} shortcut */
  const entry = ([keys, words]) => [
    h(
      "dt",
      {},
      keys.map((key) => h("kbd", {}, key)),
    ),
    h("dd", {}, words),
  ];
  fill(
    byId("key-list"),
    Object.entries(SHORTCUTS).flatMap(([place, shortcuts]) => [
      h("h3", {}, place),
      h("dl", {}, shortcuts.flatMap(entry)),
    ]),
  );
  openDialog("keys");
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const { key, target } = event;
  if (
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    event.isComposing ||
    document.querySelector("dialog[open]")
  )
    return;
  if (
    target instanceof HTMLElement &&
    target.matches("textarea, select, input:not([type=radio], [type=checkbox])")
  ) {
    if (key !== "Escape") return;
    event.preventDefault(); // Chromium would empty a search box, and tell no one.
    target.blur();
    return focusRow();
  }
  const offered = [...SHORTCUTS[inInbox() ? "In the Inbox" : "Among flags"], ...SHORTCUTS.Anywhere];
  const [keys, , act] = offered.find(([keys]) => keys.includes(key)) ?? [];
  if (isTyping(key, Boolean(act)) || !keys || !act) return;
  event.preventDefault();
  if (!event.repeat || keys.includes("j")) act(keys.indexOf(key)); // A held key may move, but not change.
}
