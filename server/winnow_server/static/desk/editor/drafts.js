/** Edits on their way to the server. They are kept in the browser until it confirms them, so none is lost. */

/** @import { Field, Value } from "../types" */
/** @typedef {{before: Value, after: Value}} Draft */
import { announceChange, call, Refusal } from "../api.js";
import { inTurn, remember } from "../undo.js";
import { fieldName, heading, shortened } from "../words.js";

const PREFIX = "winnow-edit";
const RETRY = 3000;

/** @param {string} id @param {string} field */
const key = (id, field) => `${PREFIX} ${id} ${field}`;

let retry = 0;

/** @param {string} id @param {Field} field @returns {Draft | null} */
export const draftOf = (id, field) => JSON.parse(localStorage.getItem(key(id, field)) ?? "null");

/** @param {string} id @param {Field} field @param {Draft} draft */
export function keep(id, field, { before, after }) {
  const earlier = draftOf(id, field);
  localStorage.setItem(key(id, field), JSON.stringify({ before: earlier ? earlier.before : before, after }));
}

/** Send one field's draft, after those before it. @param {string} id @param {Field} field */
export const submit = (id, field) => inTurn(() => sendDraft(id, field));

/** Send whatever a closed tab or a stopped server left behind. What fails again stays for next time. */
export function submitAll() {
  const waiting = Object.keys(localStorage)
    .map((name) => name.split(" "))
    .filter(([prefix]) => prefix === PREFIX);
  return Promise.allSettled(waiting.map(([, id, field]) => submit(id, /** @type {Field} */ (field))));
}

/** @param {string} id @param {Field} field @returns {Promise<Api.WholeFlag | undefined>} */
async function sendDraft(id, field) {
  const sent = draftOf(id, field);
  if (!sent) return;
  try {
    const flag = await call("PATCH", `flags/${id}`, {
      [field]: sent.after,
      before: { [field]: sent.before, deleted: false }, // A deletion made meanwhile must not swallow it.
    });
    const latest = draftOf(id, field);
    localStorage.removeItem(key(id, field));
    if (latest && JSON.stringify(latest) !== JSON.stringify(sent))
      keep(id, field, { before: sent.after, after: latest.after });
    rememberEdit(flag, field, sent);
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

/** @param {Api.WholeFlag} flag as saved @param {Field} field @param {Draft} draft */
function rememberEdit(flag, field, { before, after }) {
  if (`${before}` === `${after}`) return;
  // A rating may have moved the status, or left it alone; either way it must end as it was.
  const rated = flag.history.findLast((change) => change.field === "rating");
  const moved = flag.history.findLast((change) => change.field === "status" && change.at === rated?.at);
  const status = field === "rating" && { status: moved?.before ?? flag.status };
  remember(`your change of ${fieldName(field).toLowerCase()} on “${shortened(heading(flag))}”`, () =>
    call("PATCH", `flags/${flag.id}`, { ...status, [field]: before, before: { [field]: after } }),
  );
}
