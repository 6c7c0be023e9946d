/** The home page. */

import { showRunning } from "./api.js";
import { offerEvidence } from "./evidence.js";
import { offerAutostart } from "./login.js";
import { offerPasting } from "./paste.js";
import { guideSetup, hideOtherBrowsers } from "./setup.js";
import { redeemCode } from "/static/shared/token.js";

// The extension and the stored token know the server by its number, not by name.
if (location.hostname === "localhost") {
  location.hostname = "127.0.0.1";
} else {
  hideOtherBrowsers();
  offerPasting();
  addEventListener("focus", showRunning);
  addEventListener("hashchange", () => location.hash.startsWith("#code=") && location.reload());
  await Promise.all([showRunning(), redeemCode()]);
  await Promise.all([guideSetup(), offerEvidence(), offerAutostart()]);
}
