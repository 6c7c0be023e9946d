/** How a job in the server's background is going, with a way to stop it. */

import { fill, h, withCode } from "/extension/ui/dom.js";

/** @type {Record<string, string>} */
const TONES = { done: "good", failed: "bad", confirm: "warn" };

/** @param {number} bytes */
const size = (bytes) => (bytes < 1e6 ? `${Math.floor(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`);

/** @param {string} name for those who can't see the bar @param {() => unknown} cancel */
export function jobProgress(name, cancel) {
  const words = h("p", { role: "status" });
  const amount = h("span", { class: "muted" }); // Apart from the status, or it would be read out at every step.
  const bar = h("progress", { "aria-label": name });
  const running = h(
    "div",
    { class: "job", hidden: true },
    bar,
    amount,
    h("button", { type: "button", class: "quiet", onclick: cancel }, "Cancel"),
  );

  /** @param {Api.UpdateState} job */
  function show({ state, step, done, total, unit, message }) {
    running.hidden = state !== "running";
    const said = (state === "running" ? step : message) ?? "";
    if (words.textContent !== said.replaceAll("`", "")) fill(words, said && withCode(said));
    words.className = state === "running" ? "" : "notice";
    words.dataset.tone = TONES[state] ?? "neutral";
    const counts = total ? [done, total] : done ? [done] : [];
    fill(amount, counts.map((n) => (unit === "bytes" ? size(n) : n.toLocaleString("en-GB"))).join(" of "));
    if (total) bar.value = done / total;
    else bar.removeAttribute("value");
  }

  /** @param {string} message */
  const fail = (message) =>
    show({ state: "failed", message, step: null, done: 0, total: null, unit: "items" });

  return { element: h("div", { class: "stack tight" }, words, running), show, fail };
}
