/** How a job in the server's background is going, with a way to stop it. */

import { fill, h, refill, withCode } from "/extension/ui/dom.js";

/** @type {Record<string, string>} */
const TONES = { done: "good", failed: "bad", confirm: "warn" };

/** @param {number} bytes */
const size = (bytes) => (bytes < 1e6 ? `${Math.floor(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`);

/**
 * Its elements outlast each drawing, so that a click or the focus is never lost.
 * @param {string} name for those who can't see the bar
 * @param {() => unknown} cancel
 * @param {() => unknown} [takeSmaller] for an update, which asks before it takes far smaller data
 */
export function jobProgress(name, cancel, takeSmaller) {
  const words = h("p", { role: "status" });
  const amount = h("span", { class: "muted" }); // Apart from the status, or it would be read out at every step.
  const bar = h("progress", { "aria-label": name });
  const running = h(
    "div",
    { class: "running", hidden: true },
    bar,
    amount,
    h("button", { type: "button", class: "quiet", onclick: cancel }, "Cancel"),
  );
  const question = h(
    "div",
    { class: "row", hidden: true },
    h("button", { class: "primary", onclick: cancel }, "Keep what I have"),
    h("button", { onclick: takeSmaller }, "Take the smaller one"),
  );

  /** @param {Api.UpdateState} job */
  function show({ state, step, done, total, unit, message }) {
    running.hidden = state !== "running";
    question.hidden = state !== "confirm";
    const said = state === "running" ? step : message;
    refill(words, said && withCode(said));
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

  return { element: h("div", { class: "job stack" }, words, running, takeSmaller && question), show, fail };
}
