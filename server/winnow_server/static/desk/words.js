/** How the desk puts values into words. */

/** @import { Author, ListedFlag } from "./types" */
import { RATING_TONES } from "/extension/panel/looks.js";
import { h } from "/extension/ui/dom.js";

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

/** @param {string} value such as `in-progress` */
export const label = (value) => value[0].toUpperCase() + value.slice(1).replaceAll("-", " ");

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count.toLocaleString("en-GB")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Author} author */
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

/** @param {ListedFlag} flag */
export function verdictWords({ verdict, reason, probabilities }) {
  if (!verdict) return "no verdict";
  if (verdict === "unsure") return "couldn’t tell";
  if (reason) return `skipped (${reason.replaceAll("-", " ")})`;
  const probability = probabilities?.[verdict];
  return probability ? `${verdict} (${Math.min(99, Math.round(probability * 100))}%)` : verdict;
}

/** @param {ListedFlag} flag */
export const ratingChip = ({ rating }) =>
  h("span", { class: "chip", "data-tone": RATING_TONES[rating ?? ""] }, label(rating ?? "unrated"));
