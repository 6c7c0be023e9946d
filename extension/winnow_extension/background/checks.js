/** Checks of a page or of selected text, and look-ups of fact-checks. */

import { settings } from "../settings.js";
import { sendDrafts } from "./drafts.js";
import { glanceAt } from "./glance.js";
import { seal, unseal } from "./seal.js";
import { call, failure } from "./server.js";
import { pageIn, tell } from "./tabs.js";
import { openPanelWindow } from "./windows.js";

/** @type {Problem} */
const UNREADABLE = {
  headline: "Winnow can’t read this page",
  detail:
    "Extensions can’t read PDFs, the browser’s own pages or its add-on store. Select the text, right-click and choose “Check selected text”, or paste it into Winnow’s home page.",
};

/**
 * @param {string} text
 * @returns {Promise<Result<Api.Findings>>}
 */
export const lookUp = (text) => call("factchecks/search", { text });

/**
 * @param {Parameters<FromPage["check"]>[0]} request
 * @returns {Promise<Reply>}
 */
async function replyTo({ kind, subject: { url, html, text }, site_check }) {
  if (kind === "lookup") {
    const { value: found, problem } = await lookUp(text ?? "");
    return { found, problem };
  }
  // A tab's title names its site too, so it is not sent: the server finds the headline itself.
  const request = { url, html, text, site_check, include_text: true, include_claims: true };
  const { value: answer, problem } = await call("check", request);
  if (problem) return { problem };
  if (!answer.assessment) return failure("otherVersion"); // A server left running through an upgrade.
  sendDrafts();
  return { answer };
}

/** @type {Handlers<FromPage>["check"]} */
export async function check(request, { tab }) {
  const { kind, subject } = request;
  const [reply, chosen] = await Promise.all([replyTo(request), settings()]);
  // An automatic check draws no error in the page, so the toolbar button carries it.
  const tabId = tab?.id;
  Promise.allSettled([
    chrome.action.setBadgeText({ tabId, text: reply.problem ? "!" : "" }),
    chrome.action.setTitle({ tabId, title: reply.problem?.headline ?? "" }),
  ]);
  const glance = glanceAt({ kind, subject, ...reply }, chosen);
  if (reply.answer) delete reply.answer.text; // The panel has no use for it.
  return { kind, subject, glance, sealed: await seal(reply) };
}

/**
 * @param {Checked} checked
 * @returns {Promise<Shown>}
 */
const opened = async ({ kind, subject, sealed }) => ({ ...(await unseal(sealed)), kind, subject });

/** @param {chrome.tabs.Tab | undefined} tab */
export async function shownIn(tab) {
  /** @type {ReturnType<ToPage["held"]> | null} */
  const held = await tell(tab, { type: "held" });
  return held?.checked && { ...(await opened(held.checked)), visit: held.visit };
}

/** @type {Handlers<FromPage>["detach"]} */
export const detach = async ({ checked }) => openPanelWindow(await opened(checked));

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
  const request = { kind, subject: { url: tab?.url, text } };
  await openPanelWindow({ ...request, ...(await replyTo(request)) });
}
