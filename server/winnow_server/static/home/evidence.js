/** Gets site ratings and fact-checks with one click, and shows how that goes. */

import { day, problemWords } from "/extension/panel/words.js";
import { byId, fill, h } from "/extension/ui/dom.js";
import { jobProgress } from "/static/shared/progress.js";
import { call, note } from "./api.js";

const NAMES = { sites: "Site ratings", factchecks: "Fact-checks" };
const POLL_MILLISECONDS = 700;
const RETRY_MILLISECONDS = 3000;

const weekly = byId("weekly", HTMLInputElement);
const rows = Object.entries(NAMES).map(([name, label]) => datasetRow(name, label));
/** @type {ReturnType<typeof setTimeout> | undefined} */
let polling;

/** @param {Parameters<typeof call>} request */
async function act(...request) {
  note("evidence-note", (await call(...request)).problem);
  await show();
}

async function show() {
  const { value: updates, problem } = await call("updates");
  clearTimeout(polling);
  if (!updates) {
    for (const { fail } of rows) fail(problem ? problemWords(problem) : "");
    polling = setTimeout(show, RETRY_MILLISECONDS);
    return;
  }
  const datasets = rows.map(({ name }) => updates[name]);
  rows.forEach(({ draw }, index) => draw(datasets[index]));
  weekly.checked = updates.weekly;

  const hasAll = datasets.every(({ count }) => count > 0);
  const running = datasets.filter(({ update }) => update.state === "running");
  const button = byId("get-evidence", HTMLButtonElement);
  fill(button, hasAll ? "Update now" : "Get site ratings and fact-checks");
  button.classList.toggle("primary", !hasAll);
  button.disabled = running.length === datasets.length;
  if (running.length > 0) polling = setTimeout(show, POLL_MILLISECONDS);
}

/**
 * @param {string} name
 * @param {string} label
 */
function datasetRow(name, label) {
  const held = h("span", { class: "chip" });
  const source = h("p", { class: "muted" });
  const progress = jobProgress(
    label,
    () => act(`${name}/update`, undefined, "DELETE"),
    () => act(`${name}/update?shrink=true`, {}),
  );

  /** @param {Api.FactCheckStatus | Api.SiteStatus} dataset */
  function draw({ count, updated, problem, downloads, update }) {
    held.dataset.tone = count ? "good" : "neutral";
    fill(held, count ? [count.toLocaleString("en-GB"), updated && ` · fetched ${day(updated)}`] : "None yet");
    fill(source, downloads);
    if (problem && update.state === "idle") progress.fail(problem);
    else progress.show(update);
  }

  const heading = h("div", { class: "row" }, h("h3", {}, label), held);
  return {
    name,
    draw,
    fail: progress.fail,
    element: h("li", { class: "stack" }, heading, source, progress.element),
  };
}

export async function offerEvidence() {
  fill(
    byId("datasets"),
    rows.map(({ element }) => element),
  );
  byId("get-evidence").addEventListener("click", () => act("updates", {}));
  weekly.addEventListener("change", () => act("updates", { weekly: weekly.checked }, "PUT"));
  addEventListener("focus", show);
  await show();
}
