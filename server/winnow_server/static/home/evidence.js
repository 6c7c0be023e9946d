/** Gets site ratings and fact-checks with one click, and shows how that goes. */

import { byId, fill, h, withCode } from "/extension/ui/dom.js";
import { call, note } from "./api.js";

const NAMES = { sites: "Site ratings", factchecks: "Fact-checks" };
const POLL_MILLISECONDS = 700;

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
  const { value: updates } = await call("updates");
  if (!updates) return;
  const datasets = rows.map(({ name }) => updates[name]);
  rows.forEach(({ draw }, index) => draw(datasets[index]));
  weekly.checked = updates.weekly;

  const hasAll = datasets.every(({ count }) => count > 0);
  const running = datasets.filter(({ update }) => update.state === "running");
  const button = byId("get-evidence", HTMLButtonElement);
  fill(button, hasAll ? "Update now" : "Get site ratings and fact-checks");
  button.classList.toggle("primary", !hasAll);
  button.disabled = running.length === datasets.length;
  clearTimeout(polling);
  if (running.length > 0) polling = setTimeout(show, POLL_MILLISECONDS);
}

/**
 * Its elements outlast each drawing, so that a click or the focus is never lost.
 * @param {string} name
 * @param {string} label
 */
function datasetRow(name, label) {
  const stop = () => act(`${name}/update`, undefined, "DELETE");
  const held = h("span", { class: "chip" });
  const downloads = h("p", { class: "muted" });
  const step = h("span");
  const bar = h("progress", { "aria-label": label });
  const progress = h(
    "div",
    { class: "row", hidden: true },
    step,
    bar,
    h("button", { onclick: stop }, "Cancel"),
  );
  const message = h("p", { class: "notice", role: "status" });
  const question = h(
    "div",
    { class: "row", hidden: true },
    h("button", { onclick: stop }, "Keep what I have"),
    h("button", { onclick: () => act(`${name}/update?shrink=true`, {}) }, "Replace it"),
  );
  const heading = h("div", { class: "row" }, h("h3", {}, label), held);

  /** @param {{count: number, updated: string | null, problem: string | null, downloads: string, update: Api.UpdateState}} dataset */
  function draw({ count, updated, problem, downloads: what, update }) {
    held.dataset.tone = count ? "good" : "neutral";
    const day =
      updated && ` · fetched ${new Date(updated).toLocaleDateString(undefined, { dateStyle: "medium" })}`;
    fill(held, count ? count.toLocaleString() : "None yet", count > 0 && day);
    fill(downloads, what);
    progress.hidden = update.state !== "running";
    fill(step, update.step, update.unit === "bytes" && ` ${((update.done ?? 0) / 1e6).toFixed(1)} MB`);
    if (update.total) bar.value = (update.done ?? 0) / update.total;
    else bar.removeAttribute("value");
    const words = update.state === "running" ? "" : (update.message ?? problem ?? "");
    message.dataset.tone = update.state === "done" ? "good" : "warn";
    if (message.textContent !== words.replaceAll("`", "")) fill(message, withCode(words));
    question.hidden = update.state !== "confirm";
  }

  return {
    name,
    draw,
    element: h("li", { class: "stack" }, heading, downloads, progress, message, question),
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
