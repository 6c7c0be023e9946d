/** The three steps that add the extension: load, pin and pair. */

import { byId, fill, withCode } from "/extension/ui/dom.js";
import { call, note } from "./api.js";

/** The extension's content script answers each of these with its state. @param {string} [code] */
const tellExtension = (code) => postMessage({ winnowPage: { code } }, location.origin);

/** @param {string} message */
const say = (message) => fill(byId("pairing-note"), withCode(message));

/** @type {PairingState | undefined} */
let shown;

/** @param {PairingState} extension */
function showExtension({ port, paired }) {
  if (port === shown?.port && paired === shown.paired) return; // A note on why pairing failed must stay.
  shown = { port, paired };
  const isOurs = port === Number(location.port || 80);
  byId("load").classList.add("done");
  byId("pairing").classList.toggle("done", paired);
  byId("pair").hidden = paired || !isOurs;
  byId("extension-state").dataset.tone = isOurs ? "good" : "warn";
  const state = paired ? "Extension loaded and paired" : "Extension loaded";
  fill(byId("extension-state"), isOurs ? state : "Extension set to another port");
  if (isOurs) say(paired ? "This browser is paired." : "");
  else
    say(
      `The extension looks for Winnow on port ${port}. Right-click its button, open its options and set port ${location.port}.`,
    );
}

async function pair() {
  const { value, problem } = await call("pair/code", {});
  if (value) tellExtension(value.code);
  note("pairing-note", problem);
}

async function copyToDownloads() {
  const { value, problem } = await call("installation/copy", {});
  note("copy-note", problem);
  if (!value) return;
  fill(byId("folder"), value.extension_folder);
  fill(byId("copy-note"), "Now choose winnow-extension in Downloads. Leave it there, and Winnow updates it.");
}

function thisBrowser() {
  if (navigator.userAgent.includes("Firefox")) return "firefox";
  return navigator.userAgent.includes("Chrome") ? "chromium" : "safari";
}

export function hideOtherBrowsers() {
  for (const step of document.querySelectorAll("[data-browser]"))
    step.toggleAttribute("hidden", !step.matches(`[data-browser~="${thisBrowser()}"]`));
}

export async function guideSetup() {
  byId("visible-copy").addEventListener("click", copyToDownloads);
  byId("pair").addEventListener("click", pair);
  byId("copy").addEventListener("click", async () => {
    await navigator.clipboard.writeText(byId("folder").textContent);
    fill(byId("copy"), "Copied");
  });
  addEventListener("message", ({ source, data }) => {
    if (source === window && data?.winnowExtension) showExtension(data.winnowExtension);
  });
  addEventListener("focus", () => tellExtension());
  tellExtension();
  fill(byId("folder"), (await call("installation")).value?.extension_folder);
}
