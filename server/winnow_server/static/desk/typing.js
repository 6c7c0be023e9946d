/** Tells words from shortcuts. Words typed at a flag that isn't ready for them must not rate or delete it. */

import { toast } from "./toast.js";

const PAUSE = 1000;

let loads = 0;
/** What was typed during a load. */
let early = "";
/** Keys are words until the typist has paused. */
let wordsUntil = 0;

/** Keep the keys typed until a flag is ready. @template T @param {Promise<T>} loading */
export async function holdKeys(loading) {
  loads += 1;
  try {
    return await loading;
  } finally {
    loads -= 1;
    if (!loads && early) deliver();
  }
}

/**
 * Whether this key is part of some words, and so no shortcut.
 * @param {string} key
 * @param {boolean} isShortcut
 */
export function isTyping(key, isShortcut) {
  const isCharacter = key.length === 1;
  if (key === "Escape") [early, wordsUntil] = ["", 0];
  else if (loads && (early || !["j", "k"].includes(key))) {
    if (key === "Backspace") early = early.slice(0, -1);
    else if (key === "Enter" && early) early += "\n";
    else if (isCharacter) early += key;
    return true;
  } else if (Date.now() < wordsUntil || (isCharacter && !isShortcut && key !== " ")) {
    wordsUntil = Date.now() + PAUSE;
    return true;
  }
  return false;
}

/** Whoever began with `e` was writing the note. */
function deliver() {
  const note = document.getElementById("note");
  if (early.startsWith("e") && note instanceof HTMLTextAreaElement && note.matches(":enabled")) {
    note.focus();
    note.setRangeText(early.slice(1), note.value.length, note.value.length, "end");
    note.dispatchEvent(new Event("input", { bubbles: true }));
  } else {
    wordsUntil = Date.now() + PAUSE;
    toast("The flag was still loading, so those keys did nothing.");
  }
  early = "";
}
