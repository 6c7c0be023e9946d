/** How the desk puts values into words. */

import { outcomeLook, RATING_TONES } from "/extension/panel/looks.js";
import { label } from "/extension/panel/words.js";
import { h } from "/extension/ui/dom.js";

export { counted, label } from "/extension/panel/words.js";

export const RATINGS = Object.keys(RATING_TONES);
export const STATUSES = ["to-check", "in-progress", "done"];

const UNITS = /** @type {const} */ ([
  ["year", 365 * 86400],
  ["month", 30 * 86400],
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
]);
const relative = new Intl.RelativeTimeFormat("en-GB");
const exact = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @type {Record<string, string>} */
const FIELD_NAMES = {
  review_url: "Published check",
  verdict_wrong: "Verdict is wrong",
  said_where: "Where it was said",
  said_on: "When it was said",
};

/** @param {string} field */
export const fieldName = (field) => FIELD_NAMES[field] ?? label(field);

/** @param {string} field @param {unknown} value */
export function valueWords(field, value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.join(", ");
  return value && ["rating", "status"].includes(field) ? label(`${value}`) : `${value ?? ""}`;
}

/** @param {string} text */
export const shortened = (text) => (text.length > 60 ? `${text.slice(0, 60).trimEnd()}…` : text);

/** @param {Api.ListedFlag} flag */
export const heading = ({ title, claim, url, passage }) => title || url || claim || passage || "Untitled";

/** @param {Api.Author} author */
export const signature = ({ name, organisation }) =>
  [name, organisation].filter(Boolean).join(", ") || "Unnamed";

/** @param {string} url */
export const site = (url) => (URL.canParse(url) ? new URL(url).hostname.replace(/^www\./, "") : url);

/** @param {string} moment */
export function age(moment) {
  const date = new Date(moment);
  const seconds = (Date.now() - date.getTime()) / 1000;
  const unit = UNITS.find(([, length]) => seconds >= length);
  const words = unit ? relative.format(-Math.floor(seconds / unit[1]), unit[0]) : "just now";
  return h("time", { datetime: moment, title: exact.format(date) }, words);
}

/** @param {Api.ListedFlag} flag */
export function verdictWords({ verdict, reason, probabilities }) {
  if (!verdict) return "no verdict";
  if (verdict === "unsure") return "couldn’t tell";
  if (reason) return `skipped (${reason.replaceAll("-", " ")})`;
  const probability = probabilities?.[verdict];
  return probability ? `${verdict} (${Math.min(99, Math.round(probability * 100))}%)` : verdict;
}

/** @param {Api.ListedFlag} flag */
export const ratingChip = ({ rating }) =>
  h("span", { class: "chip", "data-tone": RATING_TONES[rating ?? ""] }, label(rating ?? "unrated"));

/** @type {Record<string, string>} */
const OUTCOMES = { clear: "No warning", unsure: "Can’t tell", skipped: "Not judged" };

/** @param {any} outcome of an assessment @param {number} [count] of the articles that have it */
export const outcomeChip = (outcome, count) =>
  h(
    "span",
    { class: "chip outline", "data-tone": outcomeLook(outcome, "writing").tone },
    `${OUTCOMES[outcome] ?? label(outcome)}${count ? ` × ${count.toLocaleString("en-GB")}` : ""}`,
  );
