/** The ways a flag begins. Each only opens the flag window, where the user confirms it. */

import { saveFlag } from "./drafts.js";
import { pageIn, tell } from "./tabs.js";
import { openFlagWindow } from "./windows.js";

/**
 * @param {chrome.tabs.Tab | undefined} tab
 * @param {Subject} subject
 * @param {string} passage
 * @param {Partial<FlagToSend>} [finding]
 */
function begin(tab, subject, passage, finding) {
  // A story with no address of its own, on an endless page, is flagged as a passage of that page.
  const place = subject.url ? { passage } : { url: tab?.url, passage: passage || (subject.title ?? "") };
  const flag = { id: crypto.randomUUID(), ...subject, ...place, ...finding };
  return openFlagWindow({ flag, incognito: tab?.incognito });
}

/**
 * @param {chrome.tabs.Tab | undefined} tab
 * @param {string} selected the selection as the browser reports it, or "" to flag the whole page
 */
export async function flagFromMenu(tab, selected) {
  const read = await pageIn(tab)("read", { reported: selected });
  const passage = selected && (read?.selection ?? selected);
  await begin(tab, read?.subject ?? { url: tab?.url, title: tab?.title }, passage);
}

/** @type {Handlers<FromExtension>["startFlag"]} */
export async function flagFromPanel({ shown: { kind, subject }, wrong, claim }, { tab, frameId }) {
  const finding = { verdict_wrong: wrong, claim: claim?.text, claimant: claim?.speaker ?? undefined };
  if (kind === "page") return begin(tab, subject, claim?.text ?? "", finding);
  // A disputed verdict keeps the text that was judged; any other passage keeps the article around it.
  const read = frameId && !wrong ? await pageIn(tab)("read") : undefined;
  return begin(tab, read?.subject ?? subject, claim?.text ?? subject.text ?? "", finding);
}

/** @type {Handlers<FromExtension>["saveFlag"]} */
export async function confirmFlag({ flag }) {
  const result = await saveFlag(flag);
  if (!result.problem) announceFlag();
  return result;
}

/** Badges in view look for flags again now; the others do when their tab is next shown. */
async function announceFlag() {
  for (const tab of await chrome.tabs.query({ active: true })) tell(tab, { type: "refresh" });
}
