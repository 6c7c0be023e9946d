/** The tone and icon of each outcome, verdict and rating. */

import { ICONS } from "../ui/icons.js";

/** @typedef {Omit<Look, "text">} Mark */

/** @type {Record<Api.Assessment["outcome"], Mark>} */
const OUTCOMES = {
  warning: { tone: "bad", icon: ICONS.warning },
  satire: { tone: "satire", icon: ICONS.smile },
  caution: { tone: "warn", icon: ICONS.caution },
  clear: { tone: "good", icon: ICONS.lines },
  unsure: { tone: "neutral", icon: ICONS.question },
  skipped: { tone: "neutral", icon: ICONS.dash },
};

/** Red is kept for what is known of a page. A warning that rests on the model is amber. @type {Map<string, Mark>} */
const VERDICTS = new Map([
  ["unreliable", { ...OUTCOMES.warning, tone: "warn" }],
  ["satire", OUTCOMES.satire],
  ["reliable", OUTCOMES.clear],
  ["unsure", OUTCOMES.unsure],
  ["skipped", OUTCOMES.skipped],
]);

/** @type {Record<string, Look["tone"]>} */
export const RATING_TONES = {
  false: "bad",
  misleading: "warn",
  unproven: "neutral",
  satire: "satire",
  true: "good",
  "missing-context": "warn",
};

/** @param {string} verdict one of Winnow's, or a class of the user's own model */
export const verdictLook = (verdict) => VERDICTS.get(verdict) ?? { tone: "neutral", icon: ICONS.lines };

/**
 * @param {Api.Assessment["outcome"]} outcome
 * @param {Api.Assessment["basis"]} [basis]
 * @returns {Mark}
 */
export function outcomeLook(outcome, basis) {
  if (basis === "person") return { ...OUTCOMES[outcome], icon: ICONS.flag };
  const restsOnModel = basis === "writing" || basis === "site";
  return outcome === "warning" && restsOnModel ? verdictLook("unreliable") : OUTCOMES[outcome];
}

/**
 * @param {Shown} shown
 * @returns {Look}
 */
export function shownLook({ kind, answer, problem }) {
  if (problem) return { tone: "neutral", icon: ICONS.problem, text: problem.headline };
  if (!answer) return { tone: "neutral", icon: ICONS.search, text: "Published fact-checks" };
  const { outcome, basis, headline } = answer.assessment;
  return { ...outcomeLook(outcome, basis), text: kind === "selection" ? `Selection: ${headline}` : headline };
}
