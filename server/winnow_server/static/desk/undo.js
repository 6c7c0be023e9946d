/** Changes reach the server in the order they were made, and Undo takes them back in reverse. */

import { announceChange } from "./api.js";
import { dismissToast, toast } from "./toast.js";

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {{what: string, reverse: () => Promise<unknown>}[]} */
const deeds = [];

/**
 * Async, so that the caller gets a promise of its own: the queue's counts as handled, and would fail unseen.
 * @template T @param {() => Promise<T>} work
 */
export async function inTurn(work) {
  const finished = queue.then(work);
  queue = finished.catch(() => {});
  return finished;
}

/**
 * @param {string} what completes "Undid …"
 * @param {() => Promise<unknown>} reverse
 * @param {string} [message] shown with an Undo button, for a change that takes something out of sight
 */
export function remember(what, reverse, message) {
  deeds.push({ what, reverse });
  if (message) toast(message, undo);
  else if (document.getElementById("undo")) dismissToast(); // Its button would no longer undo what it names.
}

/** After a change that can't be undone, Undo must not reach past it to an earlier one. */
export function forgetDeeds() {
  deeds.length = 0;
  dismissToast();
}

export const undo = () =>
  inTurn(async () => {
    const deed = deeds.pop();
    if (!deed) return toast("There is nothing to undo.");
    await deed.reverse().catch((error) => {
      if (error.status === 0) deeds.push(deed); // It can be tried again once the server is back.
      throw error;
    });
    toast(`Undid ${deed.what}.`);
    announceChange();
  });
