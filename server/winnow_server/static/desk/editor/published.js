/** Looks a flag's claim up among the fact-checks, and draws them as the panel does. */

import { lookupResult } from "/extension/panel/factchecks.js";
import { fill, h, withCode } from "/extension/ui/dom.js";
import { call, messageOf } from "../api.js";

const LONGEST = 1000;

export function publishedChecks() {
  const filters = {
    checker: h("input", { list: "checkers", placeholder: "Anyone" }),
    since: h("input", { type: "date" }),
    until: h("input", { type: "date" }),
  };
  const searched = h("p", { class: "muted", dir: "auto" });
  const results = h("div", { class: "panel", role: "status" });
  const element = h(
    "details",
    { class: "lookup", ontoggle: look, onchange: look },
    h("summary", {}, "Has this been checked already?"),
    h(
      "div",
      { class: "stack tight" },
      searched,
      h(
        "div",
        { class: "columns" },
        h("label", { class: "field" }, "Checked by", filters.checker),
        h("label", { class: "field" }, "From", filters.since),
        h("label", { class: "field" }, "To", filters.until),
      ),
      results,
    ),
  );
  let subject = { text: "", exclude: "" };
  let latestRequest = 0;

  async function look() {
    if (!element.open) return;
    const request = ++latestRequest;
    fill(searched, subject.text && ["Searched for ", h("q", {}, subject.text)]);
    fill(results, h("p", {}, subject.text ? "Looking…" : "Enter the claim first."));
    if (!subject.text) return;
    const chosen = Object.entries(filters).flatMap(([name, { value }]) => (value ? [[name, value]] : []));
    const found = await call("POST", "factchecks/search", { ...subject, ...Object.fromEntries(chosen) }).then(
      (answer) => [
        chosen.length > 0 && h("p", { class: "muted" }, "Among the checks that pass your filters:"),
        lookupResult(answer, { desk: "/desk", home: "/" }),
      ],
      (error) =>
        h("p", { class: "notice", "data-tone": "bad" }, withCode(`The search failed. ${messageOf(error)}`)),
    );
    if (request === latestRequest) fill(results, found);
  }

  /** @param {Api.ListedFlag} flag */
  function show({ id, claim, passage, title }) {
    const text = (claim || passage || title).slice(0, LONGEST);
    if (text === subject.text) return;
    subject = { text, exclude: id };
    look();
  }

  return { element, show };
}
