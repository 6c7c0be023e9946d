/** A flag is stored here once the user has confirmed it, never before, and stays until the server has it. */

import { needsMending } from "../flag/refusal.js";
import { serverAddress } from "../settings.js";
import { call } from "./server.js";
import { openFlagWindow } from "./windows.js";

const PREFIX = "draft:";
/** A delivery that fails stores its draft again, and so must not overlap with discarding it. */
const LOCK = "drafts";

/** @param {string} id */
const remove = (id) => chrome.storage.local.remove(PREFIX + id);

/** @param {string} id */
export const discardDraft = (id) => navigator.locks.request(LOCK, () => remove(id));

/** @returns {Promise<Draft[]>} */
export async function drafts() {
  const stored = Object.entries(await chrome.storage.local.get(null));
  return stored.filter(([key]) => key.startsWith(PREFIX)).map(([, draft]) => /** @type {Draft} */ (draft));
}

/** @param {FlagToSend} flag */
async function deliver(flag) {
  const result = await call("flags", flag);
  if (result.problem)
    await chrome.storage.local.set({ [PREFIX + flag.id]: { flag, problem: result.problem } });
  else await remove(flag.id);
  return result;
}

/** @param {FlagToSend} flag */
export async function saveFlag(flag) {
  await chrome.storage.local.set({ [PREFIX + flag.id]: { flag } });
  return deliver(flag);
}

/** Each flag carries its own id, so one that is sent twice is stored once. */
export function sendDrafts() {
  return navigator.locks.request(LOCK, async () => {
    for (const { flag, problem } of await drafts()) {
      if (!(problem && needsMending(problem))) await deliver(flag);
    }
  });
}

/** Winnow itself must be answering on the sender's port. @param {chrome.runtime.MessageSender} sender */
const isDesk = async ({ url }) => url?.startsWith(await serverAddress()) && !(await call("health")).problem;

/**
 * Send the drafts, as the desk opens, and tell it of those that are left.
 * @param {object} _
 * @param {chrome.runtime.MessageSender} sender
 * @returns {Promise<WaitingDraft[]>}
 */
export async function deskDrafts(_, sender) {
  if (!(await isDesk(sender))) return [];
  await sendDrafts();
  return (await drafts()).map(({ flag, problem }) => ({
    id: flag.id,
    title: flag.title || (flag.url ?? ""),
    detail: problem?.detail ?? "",
  }));
}

/** @param {string} id */
export async function reopenDraft(id) {
  const draft = (await drafts()).find(({ flag }) => flag.id === id);
  if (draft) await openFlagWindow(draft);
}

/** @param {{id: string}} request @param {chrome.runtime.MessageSender} sender */
export async function mendDraft({ id }, sender) {
  if (await isDesk(sender)) await reopenDraft(id);
}
