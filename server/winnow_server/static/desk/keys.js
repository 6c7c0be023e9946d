/** The keyboard's shortcuts, and the dialog that lists them. */

import { byId, fill, h } from "/extension/ui/dom.js";
import { offerNewFlag } from "./adding.js";
import { openDialog } from "./dialogs.js";
import { closeEditor, toggleDeleted } from "./editor.js";
import { focusSearch } from "./filters.js";
import { focusRow, step } from "./list.js";
import { here } from "./place.js";
import { RATINGS, STATUSES } from "./words.js";

const editor = byId("editor");

/** @param {string} name @param {string} value */
const choose = (name, value) =>
  [...editor.querySelectorAll("input")]
    .find((input) => input.name === name && input.value === value)
    ?.click();

/** @type {[keys: string[], words: string, act: (index: number) => unknown][]} */
const SHORTCUTS = [
  [["j", "k"], "Next or previous flag", (index) => step(index ? -1 : 1)],
  [["/"], "Search", focusSearch],
  [["1", "2", "3", "4", "5"], `Rate ${RATINGS.join(", ")}`, (index) => choose("rating", RATINGS[index])],
  [["0"], "Take the rating off", () => choose("rating", "")],
  [["t", "p", "d"], "To check, in progress or done", (index) => choose("status", STATUSES[index])],
  [["e"], "Edit the note", () => document.getElementById("note")?.focus()],
  [["o"], "Open the page", () => editor.querySelector("a")?.click()],
  [["n"], "New flag", offerNewFlag],
  [["#", "Delete"], "Delete or restore", toggleDeleted],
  [["u"], "Undo that", () => document.getElementById("undo")?.click()],
  [["Escape"], "Leave a field, or close the flag", () => here("flag") && closeEditor()],
  [["?"], "This list", listKeys],
];

export function listKeys() {
  fill(
    byId("key-list"),
    SHORTCUTS.flatMap(([keys, words]) => [
      h(
        "dt",
        {},
        keys.map((key) => h("kbd", {}, key)),
      ),
      h("dd", {}, words),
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
    target.blur();
    return focusRow();
  }
  const [keys, , act] = SHORTCUTS.find(([keys]) => keys.includes(key)) ?? [];
  if (!keys || !act) return;
  event.preventDefault();
  act(keys.indexOf(key));
}
