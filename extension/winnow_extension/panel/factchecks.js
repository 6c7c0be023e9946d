/** Published fact-checks: beside a page, and as the result of a look-up. */

/** @import { Actions } from "./parts.js" */
import { h, link } from "../ui/dom.js";
import { byline, fault, list, quotation, setUpOffer } from "./parts.js";
import { counted, day } from "./words.js";

/**
 * How the text stands to the check. Denying a false claim, or making a true one, agrees with it.
 * @param {Api.Match} match
 * @returns {Omit<Look, "icon">}
 */
export function relation({ kind, stance, finding }) {
  if (kind === "address") return { text: "A fact-check cites this page", tone: "warn" };
  if (kind !== "similar") return { text: "On the same subject", tone: "neutral" };
  const agreeing = finding === "true" ? "repeats" : finding === "false" ? "denies" : undefined;
  if (stance === agreeing) return { text: "Agrees with a fact-check", tone: "good" };
  if (stance === "denies") return { text: "Denies a claim that was checked", tone: "neutral" };
  if (stance === "repeats")
    return { text: "Repeats a claim that was checked", tone: finding ? "warn" : "neutral" };
  return { text: "Mentions a claim that was checked", tone: "neutral" };
}

/**
 * The rating stands with the checked claim, apart from the page's own sentence, which nobody rated.
 * @param {Api.Match} match
 * @param {Actions} actions
 */
export function factCheckCard(match, actions) {
  const { kind, claim, claimant, rating, checker, date, url, flag, sentence, stance } = match;
  const { text, tone } = relation(match);
  const who = checker ?? "The checker";
  return h(
    "li",
    { "data-tone": tone },
    h("h3", { class: "toned" }, text),
    h(
      "div",
      { class: "checked-claim" },
      h("p", { class: "label" }, claimant ? `The checked claim, by ${claimant}` : "The checked claim"),
      h("p", {}, h("q", {}, claim)),
      h("p", {}, rating ? [`${who} rated that claim `, h("strong", {}, rating)] : `${who} checked it.`),
    ),
    sentence &&
      h(
        "div",
        {},
        h("p", { class: "label" }, stance === "denies" ? "This text denies it" : "This text says"),
        quotation(sentence, actions),
      ),
    byline(
      url && link(url, "Read the fact-check"),
      flag && actions.desk && link(`${actions.desk}?flag=${encodeURIComponent(flag)}`, "Open at the desk"),
      day(date),
    ),
    kind === "similar" && byline("Matched automatically, so compare the two."),
  );
}

/**
 * Checks of the very claim, or plainly none. Checks on the same subject are folded away.
 * @param {Api.Findings} found
 * @param {Actions} [actions]
 */
export function lookupResult({ matches, count, problem, limitation }, actions = {}) {
  /** @param {Api.Match["kind"][]} kinds */
  const cards = (...kinds) =>
    matches
      .filter(({ kind }) => kinds.includes(kind))
      .map((match) => factCheckCard({ ...match, sentence: null }, actions));
  const [same, related] = [cards("address", "similar"), cards("related")];
  const isMissing = same.length === 0 && !problem;
  return h(
    "div",
    { class: "stack" },
    fault(problem),
    list("cards", same),
    isMissing && count === 0 && setUpOffer("fact-checks", actions),
    isMissing &&
      count > 0 &&
      h(
        "p",
        { class: "notice", "data-tone": "neutral" },
        h("strong", {}, limitation ? "No check in these words" : "No check of this claim"),
        ` among your ${counted(count, "fact-check")}. That does not make it true.`,
        limitation && h("span", { class: "muted" }, ` ${limitation}`),
      ),
    related.length > 0 &&
      h(
        "details",
        { class: "fold", open: isMissing && Boolean(limitation) }, // Words alone miss a reworded claim.
        h(
          "summary",
          {},
          `${counted(related.length, "check")}${limitation ? "" : " of other claims"} on this subject`,
        ),
        list("cards", related),
      ),
  );
}
