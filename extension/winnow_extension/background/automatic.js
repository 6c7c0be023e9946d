/** Automatic checks run exactly where the user has granted the permission. */

import { automaticSites, LOOPBACK } from "../settings.js";
import { CONTENT_SCRIPTS, tell } from "./tabs.js";

export function registerAutomaticChecks() {
  return navigator.locks.request("automatic", async () => {
    const matches = await automaticSites();
    const js = [...CONTENT_SCRIPTS, "content/automatic.js"];
    // A page that loads while the scripts are being replaced gets none.
    const [current] = await chrome.scripting.getRegisteredContentScripts();
    if (`${current?.matches} ${current?.js}` === `${matches} ${js}`) return;
    await chrome.scripting.unregisterContentScripts();
    if (matches.length === 0) return;
    await chrome.scripting.registerContentScripts([
      { id: "automatic", matches, excludeMatches: [LOOPBACK], js, runAt: "document_end" },
    ]);
  });
}

/** Open pages keep their script when a permission goes. They are the ones whose address is now hidden. */
export async function withdrawAutomaticChecks() {
  await registerAutomaticChecks();
  for (const tab of await chrome.tabs.query({})) if (!tab.url) tell(tab, { type: "withdraw" });
}
