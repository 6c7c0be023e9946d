/** The Inbox's claims: one is selected, and one key flags or dismisses it. */

import { byId, fill, h } from "/extension/ui/dom.js";
import { announceChange, call } from "../api.js";
import { redraw } from "../redraw.js";
import { inTurn, remember } from "../undo.js";
import { counted, shortened } from "../words.js";
import { claimRow } from "./row.js";

const PAGE = 50;
const MOST = 500;
const FEW = 5;

/** @type {Api.InboxClaim[]} */
let claims = [];
let total = 0;
let position = 0;
let latestRequest = 0;

/** @param {number} limit @returns {Promise<Api.InboxListing | undefined>} */
async function top(limit) {
  const request = ++latestRequest;
  const answer = await inTurn(() => call("GET", `inbox/claims?limit=${Math.min(limit, MOST)}`));
  return request === latestRequest ? answer : undefined;
}

/** Rank afresh. A claim that the user is at stays selected, or their next key would hit another. */
export async function loadClaims() {
  const answer = await top(PAGE);
  if (!answer) return;
  const held = byId("claims").contains(document.activeElement) ? claims[position] : undefined;
  ({ claims, total } = answer);
  if (held && total && !claims.some(({ id }) => id === held.id)) claims.push(held);
  position = byId("claim-results").scrollTop = 0;
  if (held) select(claims.findIndex(({ id }) => id === held.id));
  else draw();
}

/** A command or another tab may have changed the Inbox. */
export async function catchUp() {
  const { waiting } = await inTurn(() => call("GET", "inbox"));
  if (waiting !== total) await loadClaims();
}

async function loadMore() {
  const answer = await top(claims.length + PAGE);
  if (!answer) return;
  const shown = new Set(claims.map(({ id }) => id));
  claims.push(...answer.claims.filter(({ id }) => !shown.has(id)));
  total = answer.total;
  draw();
}

/** @param {number} index */
function select(index) {
  position = Math.max(0, Math.min(index, claims.length - 1));
  draw();
  const row = byId("claims").children[position];
  row?.querySelector("button")?.focus({ preventScroll: true });
  row?.scrollIntoView({ block: "nearest" });
  if (claims.length - position < FEW && claims.length < Math.min(total, MOST)) loadMore();
}

/** @param {1 | -1} direction */
export const stepClaim = (direction) => select(position + direction);

export const openArticle = () => byId("claims").children[position]?.querySelector("a")?.click();

/** The row goes at once, so that a second key press finds the next one. @param {"flagged" | "dismissed"} state */
export function decide(state, index = position) {
  const claim = claims[index];
  if (!claim) return;
  const route = `inbox/claims/${claim.id}`;
  const putBack = () => {
    if (!claims.some(({ id }) => id === claim.id))
      [claims, total] = [claims.toSpliced(index, 0, claim), total + 1];
    select(claims.findIndex(({ id }) => id === claim.id));
  };
  [claims, total] = [claims.toSpliced(index, 1), total - 1];
  latestRequest += 1; // A listing on its way would bring the row back.
  const decided = inTurn(async () => {
    const { flag } = await call("PUT", route, { state }).catch((error) => {
      putBack();
      throw error;
    });
    const words = `“${shortened(claim.text)}”`;
    const reverse = async () => {
      await call("PUT", route, { state: "open" });
      if (flag) await call("PATCH", `flags/${flag}`, { deleted: true });
      putBack();
    };
    if (flag) remember(`flagging ${words}`, reverse, `Flagged ${words}. It is in “To check”.`);
    else remember(`dismissing ${words}`, reverse, `Dismissed ${words}.`);
    announceChange();
  });
  select(index);
  return decided;
}

function draw() {
  fill(byId("claim-total"), counted(total, "claim"));
  redraw(
    byId("claims"),
    claims.map((claim, index) =>
      claimRow(claim, index === position, {
        select: () => select(index),
        decide: (state) => decide(state, index),
      }),
    ),
  );
  byId("no-claims").hidden = total > 0;
  redraw(
    byId("claim-pager"),
    claims.length < Math.min(total, MOST) &&
      h("button", { "data-key": "more", onclick: loadMore }, "Show more"),
  );
}
