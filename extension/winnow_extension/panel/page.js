/** The line for the page itself: what it says of itself, and how it is written. */

/** @import { Actions } from "./parts.js" */
import { h } from "../ui/dom.js";
import { icon, ICONS } from "../ui/icons.js";
import { details } from "./details.js";
import { outcomeLook, verdictLook } from "./looks.js";
import { line, list, quotation, titled } from "./parts.js";

/** @type {Record<Api.Notice["kind"], [name: string, tone: Look["tone"]]>} */
const NOTICES = {
  pitch: ["Sales pitch", "bad"],
  lookalike: ["Look-alike address", "bad"],
  "declared-satire": ["Declared satire", "satire"],
  chain: ["Chain message", "warn"],
  paid: ["Paid content", "warn"],
  "press-release": ["Press release", "warn"],
  chatbot: ["Chatbot leftovers", "warn"],
  "state-controlled": ["State-controlled", "warn"],
  opinion: ["Opinion", "neutral"],
  old: ["Old story", "neutral"],
};

/** A lean is no verdict, so it names the signs and not the page. */
const LEANS = new Map([
  ["reliable", "more good signs than bad"],
  ["unreliable", "a few warning signs"],
  ["satire", "a hint of satire"],
]);

/** Whether the reasons are the outcome's own, and so stand under it. @param {Api.AssessedAnswer} answer */
export const reasonsLead = ({ assessment, verdict }) =>
  assessment.basis === "writing" && verdict !== "unsure";

/**
 * @param {Shown} shown
 * @param {Api.AssessedAnswer} answer
 * @param {Actions} actions
 */
export function pageLine({ kind, subject }, answer, actions) {
  const { assessment, summary, verdict, lean, notices } = answer;
  const writing = lean
    ? `${summary.headline}: ${LEANS.get(lean) ?? `nearest to “${lean}”`}`
    : summary.headline;
  const noticed = notices.map((notice) => NOTICES[notice.kind]);
  const objection = noticed.map(([, tone]) => tone).find((tone) => tone !== "neutral");
  // Beside a pitch, "No warning signs in the writing" would read as a contradiction.
  const isOutweighed = objection && verdict !== "unreliable" && verdict !== "satire";
  return line(
    {
      name: "page",
      label: kind === "page" && subject.html ? "This page" : "This text",
      icon: ICONS.page,
      gist: [...noticed.map(([name]) => name), ...(isOutweighed ? [] : [writing])].join(" · "),
      tone: objection ?? verdictLook(verdict).tone,
    },
    list(
      "cards",
      notices.map((notice) => noticeCard(notice, actions)),
    ),
    assessment.basis !== "writing" && titled(writing, h("p", {}, summary.detail)),
    !reasonsLead(answer) && reasons(answer, actions),
    titled("Passages that weighed most", passages(answer, actions)),
    summary.track_record && h("p", { class: "muted small" }, summary.track_record),
    verdict === "skipped" && selectionOffer(actions),
    details(answer),
    verdict === "skipped" && !actions.checkSelection && h("p", {}, "The writing was not judged."),
  );
}

/**
 * @param {Api.Notice} notice
 * @param {Actions} actions
 */
function noticeCard({ kind, text, quote }, actions) {
  const [name, tone] = NOTICES[kind];
  return h(
    "li",
    { "data-tone": tone },
    h("h3", { class: "toned" }, name),
    h("p", {}, text),
    quote && quotation(quote, actions),
  );
}

/**
 * @param {Api.Breakdown} breakdown
 * @param {number} contribution
 */
const sideOf = ({ toward, against }, contribution) => verdictLook(contribution > 0 ? toward : against);

/**
 * Pointing at a reason, or reaching it by keyboard, marks its examples in the page.
 * @param {Api.AssessedAnswer} answer
 * @param {Actions} actions
 */
export function reasons({ breakdown }, actions) {
  if (!breakdown) return null;
  const items = breakdown.reasons.map((reason) => {
    const point = () => actions.point?.(reason.examples);
    const leave = () => actions.point?.([]);
    const pointing = { onpointerenter: point, onfocusin: point, onpointerleave: leave, onfocusout: leave };
    const { tone } = sideOf(breakdown, reason.contribution);
    return h("li", { "data-tone": tone, ...pointing }, withExamples(reason, actions));
  });
  return list("reasons", items);
}

/**
 * A reason's sentence, in which each quoted example becomes a mark that leads to its place.
 * @param {Api.Reason} reason
 * @param {Actions} actions
 */
function withExamples({ text, examples }, { reveal }) {
  /** @param {string} words */
  const example = (words) =>
    reveal
      ? h("button", { class: "example", title: "Show in the text", onclick: () => reveal(words) }, words)
      : h("mark", { class: "example" }, words);

  const parts = [];
  let rest = text;
  for (const words of examples) {
    const at = rest.indexOf(`“${words}”`);
    if (at < 0) continue;
    parts.push(rest.slice(0, at), example(words));
    // Marks stand apart by themselves, with no comma or full stop.
    rest = rest.slice(at + words.length + 2).replace(/^(,(?= “)|\.$)/, "");
  }
  return [...parts, rest];
}

/**
 * @param {Api.AssessedAnswer} answer
 * @param {Actions} actions
 */
function passages({ breakdown }, actions) {
  if (!breakdown) return null;
  const objection = breakdown.toward === "satire" ? "satire" : "caution";
  const items = breakdown.passages.map(({ text, why, contribution }) => {
    const look = outcomeLook(contribution > 0 ? objection : "clear");
    return h(
      "li",
      { "data-tone": look.tone },
      h("p", { class: "why toned small" }, icon(look.icon), why),
      quotation(text, actions),
    );
  });
  return list("passages", items);
}

/** @param {Actions} actions */
function selectionOffer({ checkSelection }) {
  if (!checkSelection) return null;
  const status = h("p", { role: "status" }, "To have some of its writing judged, select those paragraphs.");
  const onclick = async () => {
    if (!(await checkSelection()))
      status.textContent = "Nothing is selected. Select some text in the page first.";
  };
  return h("div", { class: "stack" }, status, h("button", { onclick }, "Check selected text"));
}
