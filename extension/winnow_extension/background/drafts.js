/** A confirmed flag is stored here before it is sent, and stays until the server has it. */

import { call } from "./server.js";

const PREFIX = "draft:";
const NEEDS_MENDING = 400;

/** @param {string} id */
export const discardDraft = (id) => chrome.storage.local.remove(PREFIX + id);

/** @returns {Promise<Draft[]>} */
export async function drafts() {
  const stored = Object.entries(await chrome.storage.local.get(null));
  return stored.filter(([key]) => key.startsWith(PREFIX)).map(([, draft]) => /** @type {Draft} */ (draft));
}

/** @param {NewFlag} flag */
async function deliver(flag) {
  const result = await call("flags", flag);
  if (result.problem)
    await chrome.storage.local.set({ [PREFIX + flag.id]: { flag, problem: result.problem } });
  else await discardDraft(flag.id);
  return result;
}

/** @param {NewFlag} flag */
export async function saveFlag(flag) {
  await chrome.storage.local.set({ [PREFIX + flag.id]: { flag } });
  return deliver(flag);
}

/** Each flag carries its own id, so one that is sent twice is stored once. */
export function sendDrafts() {
  return navigator.locks.request("drafts", async () => {
    for (const { flag, problem } of await drafts()) {
      if (problem?.status !== NEEDS_MENDING) await deliver(flag);
    }
  });
}
