/** Redrawing the panel under the reader's hands: what is open, looked up, focused or being clicked stays. */

/** @param {Element} element */
const bare = (element) => element.cloneNode();

/**
 * @param {Element} live
 * @param {Element} before `live` as it was drawn
 * @param {Element} next
 */
function replaceChanged(live, before, next) {
  if (before.isEqualNode(next)) return;
  // Boxes hold neither text nor listeners of their own, so they can stay while their parts change.
  const isSameBox = next.matches("div, section") && bare(before).isEqualNode(bare(next));
  if (!isSameBox || before.children.length !== next.children.length) return live.replaceWith(next);
  [...next.children].forEach((part, at) => replaceChanged(live.children[at], before.children[at], part));
}

/**
 * A function that shows one drawing after another in the holder.
 * @param {HTMLElement} holder
 */
export function redrawing(holder) {
  /** @type {Element | undefined} */
  let before;
  /** @param {Element} drawing */
  return (drawing) => {
    const asDrawn = /** @type {Element} */ (drawing.cloneNode(true));
    const opened = [...holder.querySelectorAll("details[id][open]")];
    const focused = document.hasFocus() ? document.activeElement?.id : undefined;
    if (before) replaceChanged(holder.children[0], before, drawing);
    else holder.append(drawing);
    before = asDrawn;
    for (const { id } of opened) document.getElementById(id)?.setAttribute("open", "");
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  };
}
