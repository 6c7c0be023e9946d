/** The part of an answer that a content script may have. */

import { shownLook } from "../panel/looks.js";
import { counted } from "../panel/words.js";

/**
 * What the panel holds that the badge's own words don't tell.
 * @param {Api.AssessedAnswer} answer
 */
function hint({ assessment, flags, factchecks, notices }) {
  const hints = [
    assessment.basis !== "person" && flags?.length && counted(flags.length, "flag"),
    assessment.basis !== "fact-check" && factchecks.matches.length > 0 && "Fact-check found",
    notices.some(({ kind }) => kind === "old") && "Old story",
  ];
  return hints.filter(Boolean).join(" · ");
}

/**
 * @param {Shown} shown
 * @param {{checkSiteWhenUnsure: boolean}} settings
 * @returns {Glance}
 */
export function glanceAt(shown, { checkSiteWhenUnsure }) {
  const { answer } = shown;
  const outcome = answer?.assessment.outcome;
  const hinted = answer ? hint(answer) : "";
  const passages = answer?.breakdown?.passages ?? [];
  const wantsSiteCheck = checkSiteWhenUnsure && outcome === "unsure" && answer?.sites.offer === "main";
  return {
    look: shownLook(shown),
    hint: hinted,
    failed: Boolean(shown.problem),
    isJudged: Boolean(answer?.breakdown),
    isAllClear: outcome === "clear",
    isWorthShowing: Boolean(answer) && (outcome !== "skipped" || hinted !== ""),
    siteToCheck: wantsSiteCheck ? answer.sites.site : null,
    story: { title: answer?.title ?? "", text: answer?.text ?? shown.subject.text ?? "" },
    goodPassages: passages.filter(({ contribution }) => contribution <= 0).map(({ text }) => text),
    badPassages: passages.filter(({ contribution }) => contribution > 0).map(({ text }) => text),
  };
}
