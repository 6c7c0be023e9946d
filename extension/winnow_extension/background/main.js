/** Connects the browser's events to their handlers. The browser may stop this script at any idle moment. */

import { registerAutomaticChecks, withdrawAutomaticChecks } from "./automatic.js";
import { check, evidence, findings, press } from "./checks.js";
import { deskDrafts, discardDraft, drafts, mendDraft, sendDrafts } from "./drafts.js";
import { confirmFlag, flagFromPanel } from "./flags.js";
import { createMenus, runMenuItem } from "./menus.js";
import { connection, greetHomePages, pairing } from "./pairing.js";
import { tell } from "./tabs.js";
import { handOver, openFlagWindow, openPanelWindow } from "./windows.js";

/** @type {Handlers<FromPage>} */
const fromPage = {
  check,
  findings,
  pairing,
  deskDrafts,
  mendDraft,
  detach: ({ shown }) => openPanelWindow(shown),
};

/** @type {Handlers<FromExtension>} */
const fromExtension = {
  handoff: ({ id }) => handOver(id),
  relay: ({ message }, { tab }) => tell(tab, message),
  evidence: ({ shown }) => evidence(shown),
  startFlag: flagFromPanel,
  saveFlag: confirmFlag,
  drafts: () => sendDrafts().then(drafts),
  reopenDraft: ({ draft }) => openFlagWindow(draft),
  discardDraft: ({ id }) => discardDraft(id),
  connection,
  openOptions: () => chrome.runtime.openOptionsPage(),
};

chrome.runtime.onMessage.addListener((message, sender, reply) => {
  // Content scripts share a process with the site, so they get no way to read notes or make a flag.
  const isOwnPage = sender.url?.startsWith(`${location.origin}/`);
  /** @type {Record<string, Function | undefined>} */
  const handlers = isOwnPage ? fromExtension : fromPage;
  Promise.resolve(handlers[message.type]?.(message, sender)).then(reply);
  return true;
});

chrome.action.onClicked.addListener(press);
chrome.contextMenus.onClicked.addListener(runMenuItem);
chrome.permissions.onAdded.addListener(registerAutomaticChecks);
chrome.permissions.onRemoved.addListener(withdrawAutomaticChecks);
chrome.runtime.onStartup.addListener(sendDrafts);
chrome.runtime.onInstalled.addListener(() =>
  Promise.all([createMenus(), registerAutomaticChecks(), greetHomePages()]),
);
