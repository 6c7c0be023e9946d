/** One passing message at the foot of the page, perhaps with Undo. */

import { byId, fill, h, withCode } from "/extension/ui/dom.js";
import { icon, ICONS } from "/extension/ui/icons.js";

const area = byId("toast");

export const dismissToast = () => fill(area);

/** It stays until it is dismissed or replaced. @param {string} message @param {() => unknown} [undo] */
export function toast(message, undo) {
  const onclick = () => {
    dismissToast();
    return undo?.();
  };
  fill(
    area,
    h("span", {}, withCode(message)),
    undo && h("button", { id: "undo", class: "quiet", onclick }, "Undo"),
    h("button", { class: "quiet", "aria-label": "Dismiss", onclick: dismissToast }, icon(ICONS.close)),
  );
}
