/** Draws a result. It uses no extension API, so the server's pages show the very same panel. */

/** @import { Actions } from "./parts.js" */
import { h } from "../ui/dom.js";
import { icon, ICONS } from "../ui/icons.js";
import { claimsLine } from "./claims.js";
import { lookupResult } from "./factchecks.js";
import { outcome, trouble } from "./outcome.js";
import { pageLine } from "./page.js";
import { peopleLine } from "./people.js";
import { siteLine } from "./site.js";

/**
 * @param {Shown} shown
 * @param {Actions} actions
 */
export function drawPanel(shown, actions) {
  const { answer, found, problem } = shown;
  return h(
    "div",
    { class: "panel" },
    header(shown, actions),
    problem && trouble(shown, problem, actions),
    found && lookup(shown, found, actions),
    answer && [
      outcome(shown, answer, actions),
      pageLine(shown, answer, actions),
      siteLine(shown, answer, actions),
      peopleLine(shown, answer, actions),
      claimsLine(answer, actions),
    ],
    footer(shown, actions),
  );
}

/**
 * @param {Shown} shown
 * @param {Actions} actions
 */
function header({ kind, answer, subject }, { close }) {
  const about = (kind === "page" && answer?.title) || subject.title || subject.text || "";
  const logo = h("img", { src: new URL("../icons/winnow.svg", import.meta.url).href, alt: "" });
  const closing = { id: "winnow-close", class: "quiet close", "aria-label": "Close the panel" };
  return h(
    "div",
    { class: "panel-header" },
    h("span", { class: "brand" }, logo, "Winnow"),
    h("span", { class: "about muted" }, about.slice(0, 200)),
    close && h("button", { ...closing, onclick: close }, icon(ICONS.close)),
  );
}

/**
 * @param {Shown} shown
 * @param {Api.Findings} found
 * @param {Actions} actions
 */
function lookup({ subject }, found, actions) {
  return h(
    "section",
    { class: "stack" },
    h("h2", {}, "Has this been checked?"),
    h("p", { class: "quotation" }, h("span", {}, subject.text)),
    lookupResult(found, actions),
  );
}

/**
 * @param {Shown} shown
 * @param {Actions} actions
 */
function footer({ kind, answer, subject }, { flag }) {
  const isOnTheWeb = subject.url ? /^https?:/.test(subject.url) : Boolean(subject.html ?? subject.text);
  if (!flag || !isOnTheWeb) return null;
  const label = kind === "page" ? "Flag this page" : "Flag this passage";
  return h(
    "div",
    { class: "panel-footer row" },
    h("button", { id: "winnow-flag", class: "quiet", onclick: () => flag(false) }, icon(ICONS.flag), label),
    answer?.breakdown &&
      h("button", { id: "winnow-wrong", class: "quiet", onclick: () => flag(true) }, "This verdict is wrong"),
  );
}
