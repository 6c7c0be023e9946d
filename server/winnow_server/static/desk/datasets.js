/** Published fact-checks and site ratings: how many, how old, and a button to update each. */

import { byId, fill, h } from "/extension/ui/dom.js";
import { announceChange, call, messageOf } from "./api.js";
import { jobProgress } from "/static/shared/progress.js";
import { age, counted } from "./words.js";

const POLL = 500;
const DATASETS = [
  { route: "factchecks", name: "Published fact-checks", noun: "check", thing: "fact-checks" },
  { route: "sites", name: "Site ratings", noun: "rating", thing: "site ratings" },
];

export async function showDatasets() {
  const weekly = h("input", { type: "checkbox" });
  weekly.onchange = () => call("PUT", "updates", { weekly: weekly.checked });
  fill(
    byId("datasets"),
    DATASETS.map(card),
    h("label", { class: "choice" }, weekly, "Update them every week"),
  );
  weekly.checked = (await call("GET", "updates")).weekly;
}

/** @param {typeof DATASETS[0]} dataset */
function card({ route, name, noun, thing }) {
  const holdings = h("p", { class: "muted" });
  const progress = jobProgress(
    `Updating ${thing}`,
    () => ask("DELETE", `${route}/update`),
    () => ask("POST", `${route}/update?shrink=true`),
  );
  const button = h("button", { onclick: () => ask("POST", `${route}/update`) }, `Update ${thing}`);
  let poll = 0;

  /** @param {string} method @param {string} path */
  async function ask(method, path) {
    try {
      show(await call(method, path));
    } catch (error) {
      progress.fail(messageOf(error));
      button.hidden = false;
    }
  }

  /** @param {Api.FactCheckStatus | Api.SiteStatus} dataset */
  function show(dataset) {
    const { count, updated, problem, update, downloads } = dataset;
    if ("checkers" in dataset)
      fill(
        byId("checkers"),
        dataset.checkers.map((value) => h("option", { value })),
      );
    fill(
      holdings,
      count
        ? [counted(count, noun), updated && ", updated ", updated && age(updated)]
        : `None yet. Updating downloads ${downloads}.`,
    );
    if (problem && update.state === "idle") progress.fail(problem);
    else progress.show(update);
    if (button.hidden && update.state === "done") announceChange();
    button.hidden = ["running", "confirm"].includes(update.state);
    clearTimeout(poll);
    if (update.state === "running") poll = setTimeout(ask, POLL, "GET", route);
  }

  ask("GET", route);
  return h("div", { class: "stack tight" }, h("h2", {}, name), holdings, progress.element, button);
}
