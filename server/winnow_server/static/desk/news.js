/** What colleagues did to a flag since the user last looked. */

import { fieldName, shortened, signature, valueWords } from "./words.js";

/** A line for each colleague, with the latest change of each field. @param {Api.ListedFlag} flag */
export function newsOf({ unseen, author }) {
  if (!unseen) return [];
  const latest = new Map(unseen.changes.map((change) => [change.field, change]));
  const deeds = [...latest.values()].map((change) => ({
    who: signature(change.author),
    what: describe(change),
  }));
  if (unseen.new) deeds.unshift({ who: signature(author), what: "flagged it" });
  return [...Map.groupBy(deeds, ({ who }) => who)].map(
    ([who, own]) => `${who}: ${own.map(({ what }) => what).join("; ")}`,
  );
}

/** @param {Api.Change} change */
function describe({ field, before, after }) {
  if (field === "deleted") return after ? "deleted it" : "restored it";
  const name = fieldName(field).toLowerCase();
  if (!["rating", "status", "assignee"].includes(field)) return `edited ${name}`;
  const [was, is] = [before, after].map((value) => shortened(valueWords(field, value)));
  return `${name} ${was && `${was} `}→ ${is || "none"}`;
}
