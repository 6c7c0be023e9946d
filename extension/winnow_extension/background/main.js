/** Connects the browser's events to their handlers. The browser may stop this script at any idle moment. */

import { registerAutomaticChecks, withdrawAutomaticChecks } from "./automatic.js";
import { check, detach, lookUp, press, shownIn } from "./checks.js";
import { deskDrafts, discardDraft, drafts, mendDraft, reopenDraft, sendDrafts } from "./drafts.js";
import { confirmFlag, flagFromPanel } from "./flags.js";
import { createMenus, runMenuItem } from "./menus.js";
import { connection, greetHomePages, pairing } from "./pairing.js";
import { checkedSites, forgetSiteCheck, visitSite } from "./sites.js";
import { tell } from "./tabs.js";
import { handOver } from "./windows.js";

/** @type {Handlers<FromPage>} */
const fromPage = { check, visitSite, detach, pairing, deskDrafts, mendDraft };

/** @type {Handlers<FromExtension>} */
const fromExtension = {
  handoff: ({ id }) => handOver(id),
  relay: ({ message }, { tab }) => tell(tab, message),
  shown: (_, { tab }) => shownIn(tab),
  lookUp: ({ text }) => lookUp(text),
  checkedSites,
  forgetSiteCheck,
  startFlag: flagFromPanel,
  saveFlag: confirmFlag,
  drafts: () => sendDrafts().then(drafts),
  reopenDraft: ({ id }) => reopenDraft(id),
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

// The token and drafts are closed to content scripts too, where the browser can do that.
chrome.storage.local.setAccessLevel?.({ accessLevel: "TRUSTED_CONTEXTS" }).catch(() => {});

chrome.action.onClicked.addListener(press);
chrome.contextMenus.onClicked.addListener(runMenuItem);
chrome.permissions.onAdded.addListener(registerAutomaticChecks);
chrome.permissions.onRemoved.addListener(withdrawAutomaticChecks);
chrome.runtime.onStartup.addListener(sendDrafts);
chrome.runtime.onInstalled.addListener(() =>
  Promise.all([createMenus(), registerAutomaticChecks(), greetHomePages()]),
);
