/** The context menus of the page and of the toolbar button. */

import { rememberSites, serverAddress, sitePattern } from "../settings.js";
import { examine, press } from "./checks.js";
import { flagFromMenu } from "./flags.js";
import { openPanelWindow } from "./windows.js";

/** @type {Problem} */
const PRIVATE = {
  headline: "Winnow keeps nothing from a private window",
  detail: "To have this site checked always, add it in the options.",
};

/**
 * @type {Record<string, {
 *   title: string,
 *   context: "page" | "selection" | "action",
 *   run: (tab: chrome.tabs.Tab | undefined, selected: string) => unknown,
 * }>}
 */
const ITEMS = {
  "check-selection": {
    title: "Check selected text",
    context: "selection",
    run: (tab, selected) => examine("selection", selected, tab),
  },
  "look-up": {
    title: "Look up fact-checks",
    context: "selection",
    run: (tab, selected) => examine("lookup", selected, tab),
  },
  "flag-passage": { title: "Flag this passage", context: "selection", run: flagFromMenu },
  "flag-page": { title: "Flag this page with Winnow", context: "page", run: (tab) => flagFromMenu(tab, "") },
  "always-check": { title: "Always check this site", context: "action", run: alwaysCheck },
  desk: {
    title: "Open the desk",
    context: "action",
    run: async () => chrome.tabs.create({ url: await serverAddress("/desk") }),
  },
};

/** @param {chrome.tabs.Tab | undefined} tab */
async function alwaysCheck(tab) {
  if (!tab) return;
  if (tab.incognito) return openPanelWindow({ kind: "page", subject: {}, problem: PRIVATE });
  const pattern = sitePattern(tab.url ?? "");
  if (pattern) {
    if (!(await chrome.permissions.request({ origins: [pattern] }))) return;
    await rememberSites(pattern);
  }
  await press(tab);
}

export async function createMenus() {
  await chrome.contextMenus.removeAll();
  for (const [id, { title, context }] of Object.entries(ITEMS)) {
    const documentUrlPatterns = context === "page" ? ["*://*/*"] : undefined;
    chrome.contextMenus.create({ id, title, contexts: [context], documentUrlPatterns });
  }
}

/**
 * @param {chrome.contextMenus.OnClickData} click
 * @param {chrome.tabs.Tab} [tab]
 */
export const runMenuItem = (click, tab) => ITEMS[click.menuItemId]?.run(tab, click.selectionText ?? "");
