import { fill } from "/extension/ui/dom.js";

/**
 * Replace an element's children, and give the focus back to the one with the same `data-key`.
 * @type {typeof fill}
 */
export function redraw(element, ...children) {
  const focused =
    element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  fill(element, ...children);
  const successor = focused && element.querySelector(`[data-key="${CSS.escape(focused)}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}
