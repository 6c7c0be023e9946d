/** Who changed what, newest first. */

/** @import { Change, Field, Value, WholeFlag } from "./types" */
import { h } from "/extension/ui/dom.js";
import { age, label, signature } from "./words.js";

/** @type {Partial<Record<Field, string>>} */
const NAMES = { review_url: "Published check", verdict_wrong: "Verdict is wrong" };

/** @param {WholeFlag} flag */
export function historyOf({ history, author, created }) {
  /** @type {Map<Field, Change>} */
  const previous = new Map();
  const entries = history.map((change) => {
    const earlier = previous.get(change.field);
    previous.set(change.field, change);
    return entry(change.author, change.at, describe(change), earlier && conflict(earlier, change));
  });
  return h("ol", { class: "history" }, [entry(author, created, ["Flagged"]), ...entries].reverse());
}

/** @param {Change["author"]} author @param {string} at @param {(Node | string)[]} what @param {Node | false} [remark] */
const entry = (author, at, what, remark) =>
  h("li", {}, h("p", {}, what), remark, h("p", { class: "muted" }, signature(author), " · ", age(at)));

/** @param {Change} change */
function describe({ field, before, after }) {
  if (field === "deleted") return [after ? "Deleted" : "Restored"];
  const [was, is] = [before, after].map((value) => words(field, value));
  return [
    h("b", {}, `${NAMES[field] ?? label(field)}: `),
    ...(was ? [h("del", {}, was), " → "] : []),
    is || "none",
  ];
}

/** Notes and lists edited apart are combined. Anything else can only be replaced. @param {Change} earlier @param {Change} change */
function conflict(earlier, { field, before, after }) {
  const replaced =
    !["note", "sources", "tags", "deleted"].includes(field) &&
    earlier.after !== before &&
    earlier.after !== after;
  return (
    replaced &&
    h(
      "p",
      { class: "notice", "data-tone": "warn" },
      `Replaced an edit by ${signature(earlier.author)} without having seen it.`,
    )
  );
}

/** @param {Field} field @param {Value} value */
function words(field, value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.join(", ");
  return value && ["rating", "status"].includes(field) ? label(value) : (value ?? "");
}
