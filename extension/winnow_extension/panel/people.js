/** The line for what people found: flags and published fact-checks. */

/** @import { Actions } from "./parts.js" */
import { h, link } from "../ui/dom.js";
import { icon, ICONS } from "../ui/icons.js";
import { factCheckCard, relation } from "./factchecks.js";
import { RATING_TONES } from "./looks.js";
import { byline, fault, line, list, quotation, setUpOffer } from "./parts.js";
import { capitalised, counted, day, raterName } from "./words.js";

/**
 * @param {Shown} shown
 * @param {Api.AssessedAnswer} answer
 * @param {Actions} actions
 */
export function peopleLine({ subject }, answer, actions) {
  const { assessment, flags, problem, factchecks } = answer;
  const cards = [
    ...(flags ?? []).map((flag) => flagCard(flag, actions)),
    ...factchecks.matches.map((match) => factCheckCard(match, actions)),
  ];
  const searched = `None of your ${counted(factchecks.count, "fact-check")} is about this. That does not make it true.`;
  const pairing = h("code", {}, `${actions.command ?? "winnow"} open`);
  // The next step is then to read the flag or the fact-check, so it is in view.
  const open = assessment.basis === "person" || assessment.basis === "fact-check";
  return line(
    { name: "people", label: "What people found", icon: ICONS.people, open, ...gist(answer) },
    list("cards", cards),
    factchecks.count > 0 && factchecks.matches.length === 0 && h("p", {}, searched),
    fault(problem),
    fault(factchecks.problem),
    factchecks.count === 0 && !factchecks.problem && setUpOffer("fact-checks", actions),
    subject.url &&
      !flags &&
      h("p", { class: "muted small" }, "To see flags, pair this browser: run ", pairing),
  );
}

/**
 * @param {Api.AssessedAnswer} answer
 * @returns {{gist: string, tone?: Look["tone"]}}
 */
function gist({ flags, problem, factchecks }) {
  const found = [...(flags ?? []).map(flagFinding), ...factchecks.matches.map(relation)];
  const [first] = found;
  if (first) {
    const more = found.length > 1 ? ` · ${found.length - 1} more` : "";
    return { gist: first.text + more, tone: first.tone };
  }
  if (problem || factchecks.problem) return { gist: "Couldn’t be searched", tone: "warn" };
  return { gist: factchecks.count > 0 ? "Nothing found" : "No fact-checks loaded" };
}

/** @param {Api.MatchedFlag} flag */
function flagFinding(flag) {
  const { rating, passage, verdict_wrong } = flag;
  const unrated = verdict_wrong ? "verdict disputed" : "flagged to check";
  const done = rating ? `rated ${rating.replace("missing-", "as missing ")}` : unrated;
  const text = `${passage ? "Passage: " : ""}${done} by ${raterName(flag.rated_by ?? flag)}`;
  return { text: capitalised(text), tone: RATING_TONES[rating ?? ""] ?? "neutral" };
}

/**
 * @param {Api.MatchedFlag} flag
 * @param {Actions} actions
 */
function flagCard(flag, actions) {
  const { text, tone } = flagFinding(flag);
  const sources = flag.sources.map((source) => link(source, URL.parse(source)?.hostname ?? source));
  return h(
    "li",
    { "data-tone": tone },
    h("h3", { class: "toned" }, icon(ICONS.flag), text),
    flag.match === "text" &&
      h("p", {}, "Same text as ", link(flag.url, `a page ${raterName(flag)} flagged`), "."),
    flag.passage && quotation(flag.passage, actions),
    flag.claim && flag.claim !== flag.passage && h("p", {}, "Claim: ", h("q", {}, flag.claim)),
    flag.note && h("p", { class: "note" }, flag.note),
    byline(
      (flag.rated_by ?? flag).author.organisation,
      day(flag.updated),
      flag.review_url && link(flag.review_url, "Published check"),
      ...sources,
      actions.desk && link(`${actions.desk}?flag=${encodeURIComponent(flag.id)}`, "Edit at the desk"),
    ),
  );
}
