/** The line for the sentences most worth checking. */

/** @import { Actions } from "./parts.js" */
import { fill, h } from "../ui/dom.js";
import { icon, ICONS } from "../ui/icons.js";
import { lookupResult } from "./factchecks.js";
import { failure, line, list, quotation } from "./parts.js";
import { counted } from "./words.js";

/**
 * @param {Api.AssessedAnswer} answer
 * @param {Actions} actions
 */
export function claimsLine({ claims }, actions) {
  if (!claims?.length) return null;
  return line(
    { name: "claims", label: "Worth checking", icon: ICONS.search, gist: counted(claims.length, "claim") },
    h("p", { class: "muted small" }, "Picked as factual and specific, not as doubtful."),
    list(
      "claims",
      claims.map((claim) => claimItem(claim, actions)),
    ),
  );
}

/**
 * @param {Api.Claim} claim
 * @param {Actions} actions
 */
function claimItem(claim, actions) {
  const { lookUp, flag } = actions;
  const result = h("div", { role: "status" });

  async function search() {
    fill(result, h("p", { class: "muted" }, "Looking…"));
    const found = await lookUp?.(claim.text);
    fill(result, found?.value ? lookupResult(found.value, actions) : failure(found?.problem));
  }

  return h(
    "li",
    {},
    quotation(claim.text, actions),
    h(
      "div",
      { class: "row" },
      h("span", { class: "speaker muted small" }, claim.speaker && `Said by ${claim.speaker}`),
      lookUp && h("button", { onclick: search }, icon(ICONS.search), "Look up"),
      flag && h("button", { onclick: () => flag(false, claim) }, icon(ICONS.flag), "Flag"),
    ),
    result,
  );
}
