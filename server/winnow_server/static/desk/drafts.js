/** Edits on their way to the server. They are kept in the browser until it confirms them, so none is lost. */

/** @import { Field, Value, WholeFlag } from "./types" */
/** @typedef {{before: Value, after: Value}} Draft */
import { announceChange, call, Refusal } from "./api.js";

const PREFIX = "winnow-edit";
const RETRY = 3000;

/** @param {string} id @param {string} field */
const key = (id, field) => `${PREFIX} ${id} ${field}`;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let retry = 0;

/** @param {string} id @param {Field} field @returns {Draft | null} */
export const draftOf = (id, field) => JSON.parse(localStorage.getItem(key(id, field)) ?? "null");

/** @param {string} id @param {Field} field @param {Draft} draft */
export function keep(id, field, { before, after }) {
  const earlier = draftOf(id, field);
  localStorage.setItem(key(id, field), JSON.stringify({ before: earlier ? earlier.before : before, after }));
}

/** Send one field's draft, after those before it. @param {string} id @param {Field} field */
export function submit(id, field) {
  const sent = queue.then(() => sendDraft(id, field));
  queue = sent.catch(() => {});
  return sent;
}

/** Send whatever a closed tab or a stopped server left behind. What fails again stays for next time. */
export function submitAll() {
  const waiting = Object.keys(localStorage)
    .map((name) => name.split(" "))
    .filter(([prefix]) => prefix === PREFIX);
  return Promise.allSettled(waiting.map(([, id, field]) => submit(id, /** @type {Field} */ (field))));
}

/** @param {string} id @param {Field} field @returns {Promise<WholeFlag | undefined>} */
async function sendDraft(id, field) {
  const sent = draftOf(id, field);
  if (!sent) return;
  try {
    const flag = await call("PATCH", `flags/${id}`, {
      [field]: sent.after,
      before: { [field]: sent.before },
    });
    const latest = draftOf(id, field);
    localStorage.removeItem(key(id, field));
    if (latest && JSON.stringify(latest) !== JSON.stringify(sent))
      keep(id, field, { before: sent.after, after: latest.after });
    announceChange();
    return flag;
  } catch (error) {
    const status = error instanceof Refusal ? error.status : 0;
    if (status === 404) localStorage.removeItem(key(id, field));
    else if (status !== 400) {
      clearTimeout(retry);
      retry = setTimeout(submitAll, RETRY);
    }
    throw error;
  }
}
