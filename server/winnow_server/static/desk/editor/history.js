/** Who changed what, newest first. */

/** @import { Field } from "../types" */
import { h } from "/extension/ui/dom.js";
import { age, fieldName, signature, valueWords } from "../words.js";

/** @param {Api.WholeFlag} flag */
export function historyOf({ history, author, created }) {
  /** @type {Map<Field, Api.Change>} */
  const previous = new Map();
  const entries = history.map((change) => {
    const earlier = previous.get(change.field);
    previous.set(change.field, change);
    return entry(change.author, change.at, describe(change), earlier && conflict(earlier, change));
  });
  return h("ol", { class: "history" }, [entry(author, created, ["Flagged"]), ...entries].reverse());
}

/** @param {Api.Change["author"]} author @param {string} at @param {(Node | string)[]} what @param {Node | false} [remark] */
const entry = (author, at, what, remark) =>
  h("li", {}, h("p", {}, what), remark, h("p", { class: "muted" }, signature(author), " · ", age(at)));

/** @param {Api.Change} change */
function describe({ field, before, after }) {
  if (field === "deleted") return [after ? "Deleted" : "Restored"];
  const [was, is] = [before, after].map((value) => valueWords(field, value));
  return [h("b", {}, `${fieldName(field)}: `), ...(was ? [h("del", {}, was), " → "] : []), is || "none"];
}

/** Notes and lists edited apart are combined. Anything else can only be replaced. @param {Api.Change} earlier @param {Api.Change} change */
function conflict(earlier, { field, before, after }) {
  const replaced =
    !["note", "explanation", "sources", "tags", "deleted"].includes(field) &&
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
