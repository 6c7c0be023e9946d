/** The small pieces that every part of the panel is built from. */

/** @import { Child } from "../ui/dom.js" */
import { h, withCode } from "../ui/dom.js";
import { icon, ICONS } from "../ui/icons.js";
import { problemWords } from "./words.js";

/**
 * What the panel can do where it is shown. A control whose action is absent is not drawn.
 * @typedef {object} Actions
 * @property {string} [desk] the desk's address
 * @property {string} [home] the home page's address
 * @property {string} [command] what runs Winnow in a terminal here
 * @property {() => unknown} [close]
 * @property {() => unknown} [retry]
 * @property {() => unknown} [openOptions]
 * @property {(text: string) => unknown} [reveal] scrolls to some words of the text
 * @property {(examples: string[]) => unknown} [point] marks these words wherever the text has them
 * @property {() => Promise<unknown>} [checkSelection] resolves to a false value if nothing is selected
 * @property {() => unknown} [checkSite]
 * @property {() => unknown} [cancelSiteCheck]
 * @property {(text: string) => Promise<Result<Api.Findings>>} [lookUp]
 * @property {(wrong: boolean, claim?: Api.Claim) => unknown} [flag]
 */

/**
 * A line that says its gist, and opens on the rest.
 * @param {{name: string, label: string, icon: string, gist: string, tone?: Look["tone"], open?: boolean}} line
 * @param {...(Child | Child[])} content
 */
export function line({ name, label, icon: path, gist, tone = "neutral", open }, ...content) {
  return h(
    "details",
    { class: "line", id: `winnow-${name}`, open },
    h(
      "summary",
      { id: `winnow-${name}-summary`, "data-tone": tone, onclick: showWhenOpen },
      h("span", { class: "emblem" }, icon(path)),
      h("span", { class: "label" }, label),
      h("span", { class: "gist" }, gist),
      icon(ICONS.down),
    ),
    h("div", { class: "stack" }, ...content),
  );
}

/** @param {{currentTarget: HTMLElement}} click */
function showWhenOpen({ currentTarget: { parentElement } }) {
  const FRAME_GROWS_MS = 100;
  setTimeout(() => parentElement?.scrollIntoView({ block: "nearest" }), FRAME_GROWS_MS);
}

/**
 * @param {string} heading
 * @param {Child} content
 */
export const titled = (heading, content) => content && h("div", {}, h("h3", {}, heading), content);

/**
 * @param {string} kind
 * @param {Child[]} items
 */
export const list = (kind, items) => items.length > 0 && h("ul", { class: kind }, items);

/** @param {...Child} parts */
export function byline(...parts) {
  const present = parts.filter(Boolean).flatMap((part, index) => (index ? [" · ", part] : [part]));
  return present.length > 0 && h("p", { class: "muted small" }, present);
}

/** @param {string | null | undefined} message */
export const fault = (message) =>
  message && h("p", { class: "notice", "data-tone": "warn" }, withCode(message));

/** @param {Problem | undefined} problem */
export const failure = (problem) => fault(problem && problemWords(problem));

/**
 * Words of the text, which lead to their place if the text is at hand.
 * @param {string} text
 * @param {Actions} actions
 */
export function quotation(text, { reveal }) {
  if (!reveal) return h("p", { class: "quotation" }, h("span", {}, text));
  const attributes = { class: "quotation", title: "Show in the text", onclick: () => reveal(text) };
  return h("button", attributes, h("span", {}, text));
}

/**
 * @param {string} missing what has not been downloaded
 * @param {Actions} actions
 */
export function setUpOffer(missing, { home }) {
  const address = home && `${home}#evidence`;
  const offer = address && h("a", { href: address, target: "_blank" }, `Get ${missing}`);
  return h("p", { class: "muted small" }, `No ${missing} are loaded. `, offer);
}
