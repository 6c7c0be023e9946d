/** The tone, icon and words of each verdict and rating. Red is kept for what people found to be false. */

import { ICONS } from "../ui/icons.js";

/** @type {Map<string, Omit<Look, "text">>} */
const VERDICTS = new Map([
  ["unreliable", { tone: "warn", icon: ICONS.warning }],
  ["satire", { tone: "satire", icon: ICONS.smile }],
  ["reliable", { tone: "good", icon: ICONS.lines }],
  ["unsure", { tone: "neutral", icon: ICONS.question }],
  ["skipped", { tone: "neutral", icon: ICONS.dash }],
]);

/** @type {Record<string, Look["tone"]>} */
export const RATING_TONES = {
  false: "bad",
  misleading: "warn",
  unproven: "neutral",
  satire: "satire",
  true: "good",
};

/** @param {string} verdict one of Winnow's, or a class of the user's own model */
export const verdictLook = (verdict) => VERDICTS.get(verdict) ?? { tone: "neutral", icon: ICONS.lines };

/**
 * @param {Shown} shown
 * @returns {Look}
 */
export function shownLook({ kind, answer, problem }) {
  if (problem) return { tone: "neutral", icon: ICONS.problem, text: problem.headline };
  if (!answer) return { tone: "neutral", icon: ICONS.search, text: "Published fact-checks" };
  const { headline } = answer.summary;
  return { ...verdictLook(answer.verdict), text: kind === "selection" ? `Selection: ${headline}` : headline };
}

/** @param {Pick<Flag, "author" | "mine">} flag */
export const flagAuthor = ({ mine, author }) =>
  mine ? "you" : author.name || author.organisation || "a colleague";

/**
 * @param {Flag} flag
 * @returns {Look}
 */
export function flagLook(flag) {
  const { rating, match } = flag;
  const words = rating ? `rated ${rating}` : flag.verdict_wrong ? "verdict disputed" : "flagged to check";
  const text = `${match === "text" ? "Same text " : ""}${words} by ${flagAuthor(flag.rated_by ?? flag)}`;
  const tone = RATING_TONES[rating ?? ""] ?? "neutral";
  return { tone, icon: ICONS.flag, text: text[0].toUpperCase() + text.slice(1) };
}
