/** The arithmetic behind a verdict, folded away under "Details". */

import { h } from "../ui/dom.js";
import { verdictLook } from "./looks.js";

const FEATURES_SHOWN = 5;
const number = new Intl.NumberFormat("en", {
  maximumSignificantDigits: 3,
  maximumFractionDigits: 2,
  roundingPriority: "lessPrecision",
});
const signed = new Intl.NumberFormat("en", {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
  signDisplay: "exceptZero",
});

/** A model is never certain, so rounding must not say it is. @param {number} share */
const percent = (share) => (share > 0.99 ? ">99%" : share < 0.01 ? "<1%" : `${Math.round(share * 100)}%`);

/**
 * @template {{contribution: number}} Item
 * @param {Item[]} items
 */
const strongestFirst = (items) =>
  items.toSorted((a, b) => Math.abs(b.contribution) - Math.abs(a.contribution));

/** @param {Api.AssessedAnswer} answer */
export function details({ probabilities, breakdown, words, model }) {
  if (!probabilities || !breakdown) return null;
  return h(
    "details",
    {
      class: "fold details",
      id: "winnow-details",
      ontoggle: ({ target }) => target.scrollIntoView({ block: "nearest" }),
    },
    h("summary", {}, "Details"),
    h(
      "div",
      { class: "stack" },
      h("div", {}, h("h3", {}, "Probabilities"), Object.entries(probabilities).map(probability)),
      groups(breakdown),
      learners(breakdown.learners, Object.keys(probabilities)),
      h(
        "p",
        { class: "muted small" },
        `${words.toLocaleString("en")} words, judged by the model “${model.name}”.`,
      ),
    ),
  );
}

/**
 * A stretch of a track, between two shares of its width.
 * @param {string} kind
 * @param {number} from
 * @param {number} to
 */
function stretch(kind, from, to) {
  const element = h("span", { class: kind });
  element.style.left = `${Math.min(from, to) * 100}%`;
  element.style.width = `${Math.abs(to - from) * 100}%`;
  return element;
}

/**
 * @param {string} label
 * @param {HTMLElement[]} marks
 * @param {string} figure
 */
const measure = (label, marks, figure) => [
  h("span", { class: "name" }, label),
  h("span", { class: "track" }, marks),
  h("span", { class: "figure" }, figure),
];

/** @param {[string, number]} entry */
function probability([name, share]) {
  const tone = verdictLook(name).tone;
  return h(
    "div",
    { class: "measure", "data-tone": tone },
    measure(name, [stretch("bar", 0, share)], percent(share)),
  );
}

/** @param {Api.Breakdown} breakdown */
function groups({ groups, toward, against, exact }) {
  const widest = Math.max(0.5, ...groups.map(({ contribution }) => Math.abs(contribution)));
  const rows = strongestFirst(groups).map(({ label, contribution, features }) => {
    const marks = [stretch("bar", 0.5, 0.5 + contribution / widest / 2), stretch("axis", 0.5, 0.5)];
    const cells = measure(label, marks, signed.format(contribution));
    const attributes = {
      class: "measure",
      "data-tone": verdictLook(contribution > 0 ? toward : against).tone,
    };
    if (features.length === 0) return h("div", attributes, cells);
    const strongest = strongestFirst(features).slice(0, FEATURES_SHOWN);
    return h(
      "details",
      {},
      h("summary", attributes, cells),
      h("ul", { class: "features" }, strongest.map(feature)),
    );
  });
  const key = `Left (−) points to ${against}, right (+) to ${toward}. Open a group to compare it with reliable reporting.`;
  const note = exact ? key : `${key} For this model the figures are estimates.`;
  return h("div", {}, h("h3", {}, "What moved the score"), h("p", { class: "muted small" }, note), rows);
}

/** @param {Api.FeatureShare} feature */
function feature({ label, description, value, typical }) {
  const explanation = h("p", { class: "muted small" }, description);
  if (value === null || !typical) return h("li", {}, label, explanation);
  const [low, high] = typical;
  const [least, most] = [Math.min(low, value), Math.max(high, value)];
  /** @param {number} at */
  const share = (at) => (most === least ? 0.5 : 0.08 + (0.84 * (at - least)) / (most - least));
  const marks = [stretch("band", share(low), share(high)), stretch("dot", share(value), share(value))];
  const range = low === high ? number.format(low) : `${number.format(low)} to ${number.format(high)}`;
  explanation.append(` Typical: ${range}.`);
  return h(
    "li",
    {},
    h("div", { class: "measure" }, measure(label, marks, number.format(value))),
    explanation,
  );
}

/**
 * @param {Api.Breakdown["learners"]} learners
 * @param {string[]} classes
 */
function learners(learners, classes) {
  const rows = learners.map(({ label, probabilities }) => {
    const vote = Math.max(...Object.values(probabilities));
    const cells = classes.map((name) =>
      h("td", { class: probabilities[name] === vote && "vote" }, percent(probabilities[name])),
    );
    return h("tr", {}, h("th", { scope: "row" }, label), cells);
  });
  const heads = ["Learner", ...classes].map((name) => h("th", { scope: "col", class: "name" }, name));
  return h("div", {}, h("h3", {}, "How the learners voted"), h("table", {}, h("tr", {}, heads), rows));
}
