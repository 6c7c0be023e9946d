/** Verdicts and evidence, for a page or for selected text. */

import { flagLook, shownLook } from "../panel/looks.js";
import { sendDrafts } from "./drafts.js";
import { call } from "./server.js";
import { pageIn } from "./tabs.js";
import { openPanelWindow } from "./windows.js";

/** @type {Problem} */
const UNREADABLE = {
  headline: "Winnow can’t read this page",
  detail:
    "Extensions can’t read PDFs, the browser’s own pages or its add-on store. Select the text, right-click and choose “Check selected text”, or paste it into Winnow’s home page.",
};

/** A tab's title names its site too, so the server finds the headline itself. @param {Subject} subject */
const untitled = ({ url, html, text }) => ({ url, html, text });

/**
 * @param {Shown["kind"]} kind
 * @param {Subject} subject
 * @returns {Promise<Shown>}
 */
async function judge(kind, subject) {
  if (kind === "lookup") return { kind, subject };
  const { value: answer, problem } = await call("check", untitled(subject));
  if (answer) sendDrafts();
  return { kind, subject, answer, problem };
}

/** @type {Handlers<FromPage>["check"]} */
export async function check({ kind, subject }, { tab }) {
  const shown = await judge(kind, subject);
  // An automatic check draws no error in the page, so the toolbar button carries it.
  const tabId = tab?.id;
  Promise.allSettled([
    chrome.action.setBadgeText({ tabId, text: shown.problem ? "!" : "" }),
    chrome.action.setTitle({ tabId, title: shown.problem?.headline ?? "" }),
  ]);
  return { shown, look: shownLook(shown) };
}

/**
 * @param {Shown} shown
 * @returns {Promise<Result<Evidence>>}
 */
export async function evidence({ kind, subject }) {
  if (kind !== "lookup") return call("evidence", untitled(subject));
  const { value, problem } = await call("factchecks/search", { text: subject.text });
  return problem ? { problem } : { value: { factchecks: value } };
}

/** @type {Handlers<FromPage>["findings"]} */
export async function findings({ subject }) {
  const { value } = await evidence({ kind: "page", subject });
  if (!value) return null;
  const flags = value.flags ?? [];
  const rated = flags.find((flag) => flag.rating && !flag.passage);
  const hints = [
    !rated && flags.length > 0 && (flags.length === 1 ? "1 flag" : `${flags.length} flags`),
    value.factchecks.matches.length > 0 && "Fact-check found",
  ];
  return { flag: rated ? flagLook(rated) : null, hint: hints.filter(Boolean).join(" · ") };
}

/** @param {chrome.tabs.Tab} tab */
export async function press(tab) {
  if (await pageIn(tab)("press")) return;
  await openPanelWindow({ kind: "page", subject: { url: tab.url, title: tab.title }, problem: UNREADABLE });
}

/**
 * @param {"selection" | "lookup"} kind
 * @param {string} text the selection as the browser reports it, even from a PDF or a frame
 * @param {chrome.tabs.Tab | undefined} tab
 */
export async function examine(kind, text, tab) {
  if (await pageIn(tab)("examine", { kind, reported: text })) return;
  await openPanelWindow(await judge(kind, { url: tab?.url, text }));
}
