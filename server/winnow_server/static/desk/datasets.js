/** Published fact-checks and site ratings: how many, how old, and a button to update each. */

/** @import { Dataset } from "./types" */
import { byId, fill, h, withCode } from "/extension/ui/dom.js";
import { call, messageOf } from "./api.js";
import { age, counted } from "./words.js";

const POLL = 500;
const DATASETS = [
  {
    route: "factchecks",
    name: "Published fact-checks",
    noun: "check",
    thing: "fact-checks",
    source: "the public ClaimReview feed, about 200 MB",
  },
  { route: "sites", name: "Site ratings", noun: "rating", thing: "site ratings", source: "the CRED-1 list" },
];

export const showDatasets = () => fill(byId("datasets"), DATASETS.map(card));

/** @param {typeof DATASETS[0]} dataset */
function card({ route, name, noun, thing, source }) {
  const state = h("p", { class: "muted" });
  const step = h("p", { role: "status" });
  const progress = h("progress", { "aria-label": `Updating ${thing}`, hidden: true });
  const button = h("button", { onclick: () => ask("POST", `${route}/update`) }, `Update ${thing}`);

  /** @param {string} method @param {string} path */
  async function ask(method, path) {
    /** @type {Dataset | undefined} */
    let dataset;
    try {
      dataset = await call(method, path);
      if (dataset) show(dataset);
    } catch (error) {
      fill(step, withCode(messageOf(error)));
    }
    const running = dataset?.update.state === "running";
    [progress.hidden, button.disabled] = [!running, running];
    if (running) setTimeout(ask, POLL, "GET", route);
  }

  /** @param {Dataset} dataset */
  function show({ count, updated, problem, update }) {
    fill(
      state,
      count
        ? [counted(count, noun), updated && ", updated ", updated && age(updated)]
        : `None yet. Updating downloads ${source}.`,
    );
    const words = (update.state === "running" ? update.step : (problem ?? update.message)) ?? "";
    if (step.textContent !== words) fill(step, words && withCode(words));
    step.className = update.state === "running" ? "" : "notice";
    step.dataset.tone = problem || update.state === "failed" ? "bad" : "good";
    if (update.total) progress.value = update.done / update.total;
    else progress.removeAttribute("value");
  }

  ask("GET", route);
  return h("div", { class: "stack tight" }, h("h2", {}, name), state, step, progress, button);
}
