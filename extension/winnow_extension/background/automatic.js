/** Automatic checks run exactly where the user has granted the permission. */

import { automaticSites, LOOPBACK } from "../settings.js";
import { CONTENT_SCRIPTS } from "./tabs.js";

export function registerAutomaticChecks() {
  return navigator.locks.request("automatic", async () => {
    const matches = await automaticSites();
    await chrome.scripting.unregisterContentScripts();
    if (matches.length === 0) return;
    const js = [...CONTENT_SCRIPTS, "content/automatic.js"];
    await chrome.scripting.registerContentScripts([
      { id: "automatic", matches, excludeMatches: [LOOPBACK], js, runAt: "document_end" },
    ]);
  });
}
