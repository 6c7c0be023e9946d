/** One claim in the Inbox. The selected one also shows where it appeared. */

import { factCheckCard } from "/extension/panel/factchecks.js";
import { h, link } from "/extension/ui/dom.js";
import { counted, outcomeChip } from "../words.js";

/**
 * @param {Api.InboxClaim} claim
 * @param {boolean} selected
 * @param {{select: () => void, decide: (state: "flagged" | "dismissed") => unknown}} actions
 */
export function claimRow(claim, selected, { select, decide }) {
  const { id, text, speaker, sites, articles, outcomes, mentions, check } = claim;
  /** @param {"flagged" | "dismissed"} state @param {string} words @param {string} key */
  function button(state, words, key) {
    /** A double click's second half lands on the next claim. @param {MouseEvent} click */
    const onclick = (click) => click.detail < 2 && decide(state);
    return h("button", { "data-key": `${state} ${id}`, title: `Key: ${key}`, onclick }, words);
  }
  const spread = sites === 1 ? mentions.find(({ site }) => site)?.site : sites > 1 && counted(sites, "site");
  return h(
    "li",
    { "aria-current": selected && "true" },
    h(
      "button",
      { class: "claim", "aria-expanded": `${selected}`, "data-key": id, onclick: select },
      h("strong", { dir: "auto" }, text),
      h(
        "span",
        { class: "row" },
        speaker && h("b", {}, `Said by ${speaker}`),
        h(
          "span",
          { class: "muted" },
          [spread, articles > Math.max(sites, 1) && counted(articles, "article")].filter(Boolean).join(" · "),
        ),
        h("span", { class: "muted" }, articles > 1 ? "Its articles:" : "Its article:"), // Not verdicts on the claim.
        Object.entries(outcomes).map(([outcome, count]) =>
          outcomeChip(outcome, articles > 1 ? count : undefined),
        ),
        check && h("span", { class: "chip outline" }, checkWords(check)),
      ),
    ),
    h("div", { class: "row" }, button("flagged", "Flag", "f"), button("dismissed", "Dismiss", "x")),
    selected &&
      h(
        "div",
        { class: "stack appearances" },
        h(
          "ul",
          { class: "stack tight" },
          mentions.map((mention) => appearance(mention, text)),
        ),
        articles > mentions.length &&
          h("p", { class: "muted" }, `And ${counted(articles - mentions.length, "more article")}.`),
        check &&
          h(
            "div",
            { class: "panel" },
            h("ul", { class: "cards" }, factCheckCard({ ...check, sentence: null }, { desk: "/desk" })),
          ),
      ),
  );
}

/** @param {Api.Mention} mention @param {string} claim */
const appearance = ({ url, title, site, date, headline, text }, claim) =>
  h(
    "li",
    { dir: "auto" },
    link(url, title || url || "An untitled text"),
    h("span", { class: "muted" }, ["", site, date, headline].filter((part) => part !== null).join(" · ")),
    text !== claim && h("p", { class: "muted" }, h("q", {}, text)),
  );

/** A rating must not seem to be of a sentence that denies what was rated. @param {Api.Match} check */
const checkWords = ({ stance, checker, rating }) =>
  `${stance === "denies" ? "Denies a claim checked" : "Checked"} by ${checker ?? "someone"}: ${rating ?? "no rating"}`;
