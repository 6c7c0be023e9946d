/** The editor's inputs. Each reads and shows one field of a flag. */

/** @import { Field, Value } from "../types" */
/** @typedef {{element: HTMLElement, read: () => Value, show: (value: any) => void}} Control */
import { RATING_TONES } from "/extension/panel/looks.js";
import { h } from "/extension/ui/dom.js";
import { label, RATINGS, STATUSES } from "../words.js";

/** @returns {Map<Field, Control>} */
export function controls() {
  return new Map([
    ["rating", choice("rating", [null, ...RATINGS])],
    ["status", choice("status", STATUSES)],
    ["claim", text("Claim", h("textarea", { rows: 2, placeholder: "What exactly is being claimed?" }))],
    ["claimant", text("Who said it", h("input"))],
    ["said_where", text("Where", h("input", { placeholder: "Radio, a chat…" }))],
    ["said_on", text("When", h("input", { type: "date" }))],
    ["note", text("Private note", h("textarea", { rows: 3, id: "note" }))],
    [
      "sources",
      list("Sources, one on each line", h("textarea", { rows: 2, placeholder: "https://" }), /\n/, "\n"),
    ],
    ["tags", list("Tags", h("input", { placeholder: "health, election" }), /,/, ", ")],
    ["assignee", text("Assigned to", h("input", { list: "colleagues" }))],
    [
      "explanation",
      text("Public explanation", h("textarea", { rows: 3, placeholder: "What you found, for your readers" })),
    ],
    [
      "review_url",
      text("Address of the published check", h("input", { inputmode: "url", placeholder: "https://" })),
    ],
    ["verdict_wrong", tick("The model’s verdict is wrong")],
  ]);
}

/** @param {string} name @param {(string | null)[]} values @returns {Control} */
function choice(name, values) {
  const inputs = values.map((value) => h("input", { type: "radio", name, value: value ?? "" }));
  const options = values.map((value, index) =>
    h("label", { "data-tone": RATING_TONES[value ?? ""] }, inputs[index], label(value ?? "unrated")),
  );
  return {
    element: h("fieldset", { class: "segments" }, h("legend", {}, label(name)), h("div", {}, options)),
    read: () => values[inputs.findIndex((input) => input.checked)],
    show: (value) => inputs.forEach((input, index) => (input.checked = values[index] === value)),
  };
}

/** @param {string} words @param {HTMLInputElement | HTMLTextAreaElement} input @returns {Control} */
function text(words, input) {
  input.dir = "auto";
  return {
    element: h("label", { class: "field" }, words, input),
    read: () => input.value.trim(),
    show(value) {
      if (input.value.trim() !== value) input.value = value; // Setting it moves the caret.
    },
  };
}

/** @param {string} words @param {HTMLInputElement | HTMLTextAreaElement} input @param {RegExp} between @param {string} joint @returns {Control} */
function list(words, input, between, joint) {
  const { element, show } = text(words, input);
  const read = () =>
    input.value
      .split(between)
      .map((item) => item.trim())
      .filter(Boolean);
  return {
    element,
    read,
    show: (items) => read().join(joint) === items.join(joint) || show(items.join(joint)),
  };
}

/** @param {string} words @returns {Control} */
function tick(words) {
  const input = h("input", { type: "checkbox" });
  return {
    element: h("label", { class: "choice" }, input, words),
    read: () => input.checked,
    show: (value) => (input.checked = value),
  };
}
