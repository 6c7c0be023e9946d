/** Trading the home page's one-use code for the token that guards flags. */

import { LOOPBACK, serverAddress, settings } from "../settings.js";
import { sendDrafts } from "./drafts.js";
import { call } from "./server.js";

const UNPAIRED = 401;

/** @returns {Promise<Result<PairingState>>} */
export async function connection() {
  const { problem } = await call("identity");
  if (problem && problem.status !== UNPAIRED) return { problem };
  return { value: { port: (await settings()).port, paired: !problem } };
}

/** @type {Handlers<FromPage>["pairing"]} */
export async function pairing({ code }, sender) {
  const { port } = await settings();
  if (!sender.url?.startsWith(await serverAddress())) return { port, paired: false };
  if (code) {
    const { value } = await call("pair", { code });
    if (value) await chrome.storage.local.set({ token: value.token });
  }
  const paired = (await connection()).value?.paired ?? false;
  if (paired) sendDrafts();
  return { port, paired };
}

/** The home page is usually open before the extension is loaded, and so lacks its content script. */
export async function greetHomePages() {
  for (const { id: tabId } of await chrome.tabs.query({ url: LOOPBACK })) {
    if (tabId)
      chrome.scripting.executeScript({ target: { tabId }, files: ["content/pairing.js"] }).catch(() => {});
  }
}
