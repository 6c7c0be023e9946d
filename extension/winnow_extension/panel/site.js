/** The line for the site: what lists say of it, and what its other articles are like. */

/** @import { Actions } from "./parts.js" */
import { h, link } from "../ui/dom.js";
import { icon, ICONS } from "../ui/icons.js";
import { verdictLook } from "./looks.js";
import { byline, failure, fault, line, list, setUpOffer, titled } from "./parts.js";
import { capitalised, day } from "./words.js";

/** @type {Record<string, Look["tone"]>} */
const LIST_TONES = { good: "good", mixed: "neutral", bad: "bad", satire: "satire" };
const VERDICT_NAMES = new Map([
  ["reliable", "No warning"],
  ["unreliable", "Warning"],
  ["unsure", "Can’t tell"],
]);

/**
 * @param {Shown} shown
 * @param {Api.AssessedAnswer} answer
 * @param {Actions} actions
 */
export function siteLine(shown, answer, actions) {
  const { site, check, ratings, disagree, lists, problem } = answer.sites;
  if (!site && ratings.length === 0) return null;
  const control = !siteCheckLeads(answer) && siteCheckControl(shown, answer, actions);
  const isFolded = check && !shown.visit?.progress && !shown.visit?.problem;
  return h(
    "div",
    { class: "site" },
    line(
      { name: "site", label: "This site", icon: ICONS.site, ...gist(answer.sites) },
      check && check.summary.detail !== answer.assessment.detail && h("p", {}, check.summary.detail),
      check && checkResult(check, actions),
      isFolded && control,
      titled(disagree ? "The lists disagree" : "What lists say", list("ratings", ratings.map(listRating))),
      lists.length > 0 && ratings.length === 0 && h("p", {}, `None of your lists rates ${site}.`),
      !check &&
        control &&
        h(
          "p",
          {},
          "A site check reads up to eight of its articles, without your cookies, and judges them together.",
        ),
      fault(problem),
      lists.length === 0 && !problem && setUpOffer("site ratings", actions),
    ),
    !isFolded && control,
  );
}

/** Whether a site check is the outcome's next step, and so stands under it. @param {Api.AssessedAnswer} answer */
export const siteCheckLeads = ({ sites, assessment }) =>
  sites.offer === "main" && (assessment.outcome === "unsure" || assessment.outcome === "skipped");

/**
 * @param {Api.SiteEvidence} sites
 * @returns {{gist: string, tone?: Look["tone"]}}
 */
function gist({ check, ratings: [first], disagree, lists }) {
  const listed = first && (disagree ? "The lists disagree" : `${first.list}: ${first.rating}`);
  const words = [check?.summary.headline, listed].filter(Boolean).join(" · ");
  const listTone = first?.tone && !disagree ? LIST_TONES[first.tone] : "neutral";
  const checkTone = check ? verdictLook(check.verdict).tone : "neutral";
  const unknown = lists.length > 0 ? "On no list" : "Not checked";
  return { gist: words || unknown, tone: listTone === "neutral" ? checkTone : listTone };
}

/**
 * The button that starts a site check or, while one runs, its progress.
 * @param {Shown} shown
 * @param {Api.AssessedAnswer} answer
 * @param {Actions} actions
 */
export function siteCheckControl({ kind, visit }, answer, { checkSite, cancelSiteCheck }) {
  const { site, offer, check } = answer.sites;
  if (!checkSite || !offer || kind !== "page") return null;
  const id = "winnow-site-check"; // Both buttons have it, so that the focus passes from one to the other.
  if (visit?.progress) {
    const { read, wanted } = visit.progress;
    const status = read ? `Read ${read} of up to ${wanted} articles` : `Looking for articles on ${site}…`;
    return h(
      "div",
      { class: "site-check running" },
      h("p", { role: "status" }, status),
      h("progress", { "aria-label": "Articles read", max: wanted || null, value: read || null }),
      h("button", { id, onclick: cancelSiteCheck }, "Cancel"),
    );
  }
  const leads = siteCheckLeads(answer);
  const label = check ? "Check again" : "Check this site";
  return h(
    "div",
    { class: visit?.problem ? "site-check stack" : "site-check idle stack" },
    failure(visit?.problem),
    h("button", { id, class: leads && "primary", onclick: checkSite }, leads && icon(ICONS.site), label),
    leads && h("p", { class: "muted small" }, `Reads up to eight articles on ${site}, without your cookies.`),
  );
}

/**
 * @param {Api.SiteCheck} check
 * @param {Actions} actions
 */
function checkResult({ site, summary, articles, checked, kept }, { openOptions }) {
  const rows = articles.map(({ url, title, verdict }) =>
    h(
      "li",
      {},
      link(url, title || url),
      h(
        "span",
        { class: "chip", "data-tone": verdictLook(verdict).tone },
        VERDICT_NAMES.get(verdict) ?? capitalised(verdict),
      ),
    ),
  );
  const forget = openOptions && h("button", { class: "plain", onclick: openOptions }, "See or forget");
  return h(
    "div",
    { class: "stack" },
    list("articles", rows),
    summary.track_record && h("p", { class: "muted small" }, summary.track_record),
    byline(`${site}, ${day(checked)}`, kept ? "Kept for 30 days" : "Not kept", kept && forget),
  );
}

/** @param {Api.Rating} rating */
function listRating({ list, date, site, rating, tone, note }) {
  return h(
    "li",
    {},
    h("p", {}, `${list} `, h("span", { class: "chip", "data-tone": LIST_TONES[tone ?? "mixed"] }, rating)),
    byline(site, day(date) ?? "undated", note),
  );
}
