/** Draws a result. It uses no extension API, so the server's pages show the very same panel. */

import { fill, h, withCode } from "../ui/dom.js";
import { icon, ICONS } from "../ui/icons.js";
import { details } from "./details.js";
import { findings, missingEvidence } from "./evidence.js";
import { shownLook } from "./looks.js";
import { passage } from "./passage.js";

/**
 * What the panel can do where it is shown. A control whose action is absent is not drawn.
 * @typedef {object} Actions
 * @property {string} desk the desk's address
 * @property {string} [home] the home page's address
 * @property {() => unknown} [close]
 * @property {() => unknown} [retry]
 * @property {() => unknown} [openOptions]
 * @property {(text: string) => unknown} [reveal] scrolls to a passage
 * @property {() => Promise<unknown>} [checkSelection] resolves to a false value if nothing is selected
 * @property {(wrong: boolean) => unknown} [flag]
 */

/**
 * @param {Shown} shown
 * @param {Actions} actions
 * @param {Promise<Result<Evidence>>} [evidence] drawn when it arrives
 */
export function drawPanel(shown, actions, evidence) {
  const people = h("div", { "aria-busy": evidence && "true" });
  const missing = h("div");
  evidence?.then((result) => {
    fill(people, findings(shown, result, actions));
    fill(missing, missingEvidence(shown, result, actions));
    people.ariaBusy = null;
  });
  const body = [people, shown.problem && trouble(shown, actions), writing(shown, actions), missing];
  return h("div", { class: "panel" }, header(shown, actions), ...body, footer(shown, actions));
}

/**
 * @param {Shown} shown
 * @param {Actions} actions
 */
function header({ kind, answer, subject }, { close }) {
  const about = (kind === "page" && answer?.title) || subject.title || subject.text || "";
  return h(
    "div",
    { class: "panel-header" },
    h(
      "span",
      { class: "brand" },
      h("img", { src: new URL("../icons/winnow.svg", import.meta.url).href, alt: "" }),
      "Winnow",
    ),
    h("span", { class: "about muted" }, about.slice(0, 200)),
    close &&
      h(
        "button",
        { class: "quiet close", "aria-label": "Close the panel", onclick: close },
        icon(ICONS.close),
      ),
  );
}

/**
 * @param {Shown} shown
 * @param {string} detail
 */
function banner(shown, detail) {
  const look = shownLook(shown);
  return h(
    "div",
    { class: "verdict", "data-tone": look.tone },
    h("span", { class: "disc" }, icon(look.icon)),
    h("h2", {}, look.text),
    h("p", {}, withCode(detail)),
  );
}

/**
 * @param {Shown} shown
 * @param {Actions} actions
 */
function trouble(shown, { retry, openOptions, home }) {
  return h(
    "section",
    { class: "stack" },
    banner(shown, shown.problem?.detail ?? ""),
    h(
      "div",
      { class: "row" },
      retry && h("button", { class: "primary", onclick: retry }, "Try again"),
      !retry && home && h("a", { class: "button", href: home, target: "_blank" }, "Winnow’s home page"),
      openOptions && h("button", { onclick: openOptions }, "Options"),
    ),
  );
}

/**
 * The model's verdict and its grounds.
 * @param {Shown} shown
 * @param {Actions} actions
 */
function writing(shown, actions) {
  const { answer } = shown;
  if (!answer) return null;
  const { summary, breakdown } = answer;
  const opinion =
    "This page calls itself opinion. Opinion argues rather than reports, so it can read as less reliable than it is.";
  return h(
    "section",
    { class: "stack" },
    breakdown && h("p", { class: "eyebrow" }, "What the writing suggests"),
    banner(shown, summary.detail),
    answer.opinion && breakdown && h("p", { class: "notice" }, opinion),
    answer.verdict === "skipped" && selectionOffer(actions),
    list(
      "Why",
      "reasons",
      breakdown?.reasons.map(({ text }) => text),
    ),
    list(
      `Passages that weighed most${leaning(answer)}`,
      "passages",
      breakdown?.passages.map(({ text }) => passage(text, actions.reveal)),
    ),
    summary.track_record && h("p", { class: "muted small" }, summary.track_record),
    details(answer),
  );
}

/**
 * Without a verdict, nothing else says which way the passages point.
 * @param {Answer} answer
 */
function leaning({ verdict, breakdown }) {
  if (verdict !== "unsure" || !breakdown) return "";
  return ` toward “${breakdown.score > 0 ? breakdown.toward : breakdown.against}”`;
}

/**
 * @param {string} heading
 * @param {string} kind
 * @param {(Node | string)[]} [items]
 */
function list(heading, kind, items = []) {
  if (items.length === 0) return null;
  return h(
    "div",
    {},
    h("h3", {}, heading),
    h(
      "ul",
      { class: kind },
      items.map((item) => h("li", {}, item)),
    ),
  );
}

/** @param {Actions} actions */
function selectionOffer({ checkSelection }) {
  if (!checkSelection) return null;
  const status = h("p", { class: "muted", role: "status" }, "Select the paragraphs you want judged, then:");
  const onclick = async () => {
    if (!(await checkSelection()))
      status.textContent = "Nothing is selected. Select some text in the page first.";
  };
  return h("div", { class: "stack" }, status, h("button", { onclick }, "Check selected text"));
}

/**
 * @param {Shown} shown
 * @param {Actions} actions
 */
function footer({ kind, answer, subject }, { flag }) {
  if (!flag || (subject.url && !/^https?:/.test(subject.url))) return null;
  return h(
    "div",
    { class: "panel-footer row" },
    h(
      "button",
      { onclick: () => flag(false) },
      icon(ICONS.flag),
      kind === "page" ? "Flag this page" : "Flag this passage",
    ),
    answer?.breakdown && h("button", { class: "quiet", onclick: () => flag(true) }, "This verdict is wrong"),
  );
}
