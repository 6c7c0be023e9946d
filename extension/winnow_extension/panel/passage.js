import { h } from "../ui/dom.js";

/**
 * A quotation from the text, which leads to its place if the text is at hand.
 * @param {string} text
 * @param {(text: string) => unknown} [reveal]
 */
export function passage(text, reveal) {
  if (!reveal) return h("span", { class: "passage" }, text);
  const attributes = { class: "passage", title: "Show in the text", onclick: () => reveal(text) };
  return h("button", attributes, h("span", {}, text));
}
