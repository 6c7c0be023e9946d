/** The top of the panel: the outcome, why, and what to do next. */

/** @import { Actions } from "./parts.js" */
/** @import { Child } from "../ui/dom.js" */
import { h, withCode } from "../ui/dom.js";
import { icon, ICONS } from "../ui/icons.js";
import { shownLook } from "./looks.js";
import { reasons, reasonsLead } from "./page.js";
import { quotation } from "./parts.js";
import { siteCheckControl, siteCheckLeads } from "./site.js";

/**
 * @param {Shown} shown
 * @param {string} detail
 * @param {...Child} rest
 */
function banner(shown, detail, ...rest) {
  const look = shownLook(shown);
  return h(
    "section",
    { class: "outcome stack", "data-tone": look.tone },
    h("h2", {}, h("span", { class: "disc" }, icon(look.icon)), look.text),
    h("p", {}, shown.problem ? withCode(detail) : detail),
    ...rest,
  );
}

/**
 * @param {Shown} shown
 * @param {Api.AssessedAnswer} answer
 * @param {Actions} actions
 */
export function outcome(shown, answer, actions) {
  const { assessment, notices } = answer;
  const decidingWords = notices.find(({ kind }) => kind === assessment.notice)?.quote;
  const nextStep = h("p", { class: "next-step" }, icon(ICONS.next), assessment.next_step);
  return banner(
    shown,
    assessment.detail,
    decidingWords && quotation(decidingWords, actions),
    reasonsLead(answer) && reasons(answer, actions),
    (siteCheckLeads(answer) && siteCheckControl(shown, answer, actions)) || nextStep,
  );
}

/**
 * @param {Shown} shown
 * @param {Problem} problem
 * @param {Actions} actions
 */
export function trouble(shown, problem, { retry, openOptions, home }) {
  return banner(
    shown,
    problem.detail,
    h(
      "div",
      { class: "row" },
      retry && h("button", { id: "winnow-retry", class: "primary", onclick: retry }, "Try again"),
      !retry && home && h("a", { class: "button", href: home, target: "_blank" }, "Winnow’s home page"),
      openOptions && h("button", { onclick: openOptions }, "Options"),
    ),
  );
}
