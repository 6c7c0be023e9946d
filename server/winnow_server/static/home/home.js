/** The home page. */

import { byId, fill } from "/extension/ui/dom.js";
import { call } from "./api.js";
import { offerPasting } from "./paste.js";
import { guideSetup } from "./setup.js";
import { redeemCode } from "./token.js";

async function showRunning() {
  const { value: health } = await call("health");
  byId("running").dataset.tone = health ? "good" : "bad";
  fill(byId("running"), health ? `Running · version ${health.version}` : "Stopped");
}

// The extension and the stored token know the server by its number, not by name.
if (location.hostname === "localhost") {
  location.hostname = "127.0.0.1";
} else {
  offerPasting();
  showRunning();
  addEventListener("focus", showRunning);
  addEventListener("hashchange", () => location.reload()); // A new code, opened in this same tab.
  await redeemCode();
  await guideSetup();
}
