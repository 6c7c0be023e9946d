/** Redrawing that the user doesn't notice. */

import { refill } from "/extension/ui/dom.js";

/** Replacing a link between the press and the release would lose the click. @type {Map<Element, () => void> | undefined} */
let held;

/**
 * Replace an element's children, and give the focus back to the one with the same `data-key`.
 * @type {typeof refill}
 */
export function redraw(element, ...children) {
  if (held) return void held.set(element, () => redraw(element, ...children));
  const focused =
    element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  refill(element, ...children);
  const successor = focused && element.querySelector(`[data-key="${CSS.escape(focused)}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

function release() {
  const waiting = [...(held?.values() ?? [])];
  held = undefined;
  for (const draw of waiting) draw();
}

addEventListener("pointerdown", ({ button, target }) => {
  if (button === 0 && target instanceof Element && target.closest("[data-key]")) held ??= new Map();
});
for (const type of ["pointerup", "pointercancel", "contextmenu"])
  addEventListener(type, () => setTimeout(release));
