/** Shows a passage in the field that it was pasted into. */

/**
 * @param {(HTMLInputElement | HTMLTextAreaElement)[]} fields
 * @param {string} passage
 */
export function reveal(fields, passage) {
  const words = passage.split(/\s+/).map((word) => word.replace(/[^\p{L}\p{N}]/gu, "."));
  const pattern = new RegExp(words.join("\\s+"), "u");
  for (const field of fields) {
    const found = pattern.exec(field.value);
    if (!found) continue;
    field.focus({ preventScroll: true });
    field.setSelectionRange(found.index, found.index + found[0].length);
    field.scrollTop = heightOfText(field, found.index) - field.clientHeight / 3;
    field.scrollIntoView({ block: "nearest" });
    return;
  }
}

/**
 * Browsers don't scroll to a selection, or say where it is, so a twin of the field is measured.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {number} length
 */
function heightOfText(field, length) {
  const twin = /** @type {typeof field} */ (field.cloneNode());
  twin.value = field.value.slice(0, length);
  Object.assign(twin.style, { position: "absolute", width: `${field.offsetWidth}px`, height: "0" });
  field.after(twin);
  const height = twin.scrollHeight;
  twin.remove();
  return height;
}
