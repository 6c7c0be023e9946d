/** Counts, dates and names, as a person would write them. */

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalised = (text) => text.slice(0, 1).toUpperCase() + text.slice(1);

/** @param {string} value such as `missing-context` */
export const label = (value) => capitalised(value).replaceAll("-", " ");

/** @param {Problem} problem */
export const problemWords = ({ headline, detail }) => `${headline}. ${detail}`;

/** @param {string | null} date a year, or an ISO date or time */
export function day(date) {
  if (!date || !/^\d{4}-\d\d-\d\d/.test(date)) return date;
  // A bare date has no time zone, and must not slip a day to the west.
  return new Date(date).toLocaleDateString("en-GB", {
    dateStyle: "medium",
    timeZone: date.length > 10 ? undefined : "UTC",
  });
}

/** @param {Api.Rater} rater */
export const raterName = ({ mine, author }) =>
  mine ? "you" : author.name || author.organisation || "a colleague";
