/** What people have found: flags, published fact-checks and site ratings. It never alters the verdict. */

import { h, link, withCode } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { flagAuthor, flagLook } from "./looks.js";
import { passage } from "./passage.js";

/** @typedef {import("./panel.js").Actions} Actions */

const KINDS = {
  address: "A claim on this page was checked",
  similar: "A similar claim was checked",
  related: "Possibly related",
};
const SITE_TONES = { good: "good", mixed: "warn", bad: "bad", satire: "satire" };

/** @param {string | null} date a year, or an ISO date or time */
function day(date) {
  if (!date || !/^\d{4}-\d\d-\d\d/.test(date)) return date;
  // A bare date has no time zone, and must not slip a day to the west.
  return new Date(date).toLocaleDateString("en-GB", {
    dateStyle: "medium",
    timeZone: date.length > 10 ? undefined : "UTC",
  });
}

/** @param {...import("../ui/dom.js").Child} parts */
const byline = (...parts) =>
  h(
    "p",
    { class: "muted small" },
    parts.filter(Boolean).flatMap((part, i) => (i ? [" · ", part] : [part])),
  );

/**
 * @param {Shown} shown
 * @param {Result<Evidence>} evidence
 * @param {Actions} actions
 */
export function findings({ kind }, { value }, actions) {
  if (!value) return null;
  const { flags, factchecks, sites } = value;
  const cards = [
    ...(flags ?? []).map((flag) => flagCard(flag, actions)),
    ...factchecks.matches.map((check) => factCheckCard(check, actions)),
    ...(sites?.ratings.length ? [siteCard(sites.ratings, sites.disagree)] : []),
  ];
  if (kind === "lookup" && cards.length === 0 && factchecks.count > 0) {
    const count = factchecks.count.toLocaleString("en");
    cards.push(h("li", {}, `None of your ${count} fact-checks is about this. That does not make it true.`));
  }
  if (cards.length === 0) return null;
  return h(
    "section",
    { class: "people stack" },
    h("h2", { class: "eyebrow" }, "What people found"),
    h("ul", { class: "stack" }, cards),
  );
}

/**
 * @param {Flag} flag
 * @param {Actions} actions
 */
function flagCard(flag, actions) {
  const look = flagLook({ ...flag, match: "address" });
  const sources = flag.sources.map((source) => link(source, URL.parse(source)?.hostname ?? source));
  return h(
    "li",
    { "data-tone": look.tone },
    h("p", { class: "rating" }, icon(look.icon), flag.passage ? `Passage: ${look.text}` : look.text),
    flag.match === "text" &&
      h("p", {}, "Same text as ", link(flag.url, `a page ${flagAuthor(flag)} flagged`), "."),
    flag.passage && passage(flag.passage, actions.reveal),
    flag.claim && h("p", {}, "Claim: ", h("q", {}, flag.claim)),
    flag.note && h("p", { class: "note" }, flag.note),
    byline(
      (flag.rated_by ?? flag).author.organisation,
      day(flag.updated),
      flag.review_url && link(flag.review_url, "Published check"),
      ...sources,
      link(`${actions.desk}?flag=${encodeURIComponent(flag.id)}`, "Edit at the desk"),
    ),
  );
}

/**
 * @param {FactCheck} check
 * @param {Actions} actions
 */
function factCheckCard({ kind, claim, rating, checker, date, url, sentence }, actions) {
  return h(
    "li",
    {},
    h("h3", {}, KINDS[kind]),
    h("p", {}, h("q", {}, claim)),
    h("p", {}, rating ? [`${checker ?? "The checker"} rated it `, h("strong", {}, rating)] : checker),
    sentence && passage(sentence, actions.reveal),
    sentence && byline("The article may be reporting or debunking the claim."),
    byline(day(date), url && link(url, "Read the fact-check")),
  );
}

/**
 * @param {SiteRating[]} ratings
 * @param {boolean} disagree
 */
function siteCard(ratings, disagree) {
  const rows = ratings.map(({ list, date, site, rating, tone, note }) =>
    h(
      "div",
      { class: "site-rating" },
      h("span", { class: "chip", "data-tone": tone ? SITE_TONES[tone] : "neutral" }, rating),
      byline(list, day(date), site, note),
    ),
  );
  return h(
    "li",
    {},
    h("h3", {}, disagree ? "The lists disagree about this site" : "Ratings of this site"),
    rows,
  );
}

/**
 * Why evidence is missing, and how to get it.
 * @param {Shown} shown
 * @param {Result<Evidence>} evidence
 * @param {Actions} actions
 */
export function missingEvidence({ kind, subject }, { value, problem }, { desk }) {
  if (!value)
    return h("section", {}, h("p", { class: "notice" }, withCode(`${problem.headline}. ${problem.detail}`)));
  const { flags, factchecks, sites } = value;
  const faults = [value.problem, factchecks.problem, sites?.problem].filter(
    (fault) => typeof fault === "string",
  );
  const gaps = [
    factchecks.count === 0 &&
      !factchecks.problem &&
      "No published fact-checks are loaded: run `winnow factchecks update`.",
    subject.url &&
      sites?.lists.length === 0 &&
      !sites.problem &&
      "No site ratings are loaded: run `winnow sites update`.",
    subject.url && flags === null && "To see flags, pair this browser: run `winnow open`.",
  ].filter((gap) => typeof gap === "string" && gap !== "");
  if (faults.length + gaps.length === 0) return null;
  return h(
    "section",
    { class: "stack small" },
    faults.map((fault) => h("p", { class: "notice", "data-tone": "warn" }, withCode(fault))),
    gaps.length > 0 &&
      h(
        "details",
        { class: "gaps", open: kind === "lookup" },
        h("summary", {}, "Add what fact-checkers have found"),
        gaps.map((gap) => h("p", {}, withCode(String(gap)))),
        h("p", {}, "Or download them at ", link(desk, "the desk"), "."),
      ),
  );
}
