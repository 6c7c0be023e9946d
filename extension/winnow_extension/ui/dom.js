/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Build an element. Strings become text, never markup; `onclick` and the like become listeners.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} attributes
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : `${value}`);
  }
  fill(element, ...children);
  return element;
}

/**
 * Replace an element's children, leaving out the absent ones.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.flat().filter(Boolean)));
}

/**
 * Fill an element, unless it would look the same: a click under way is kept, and no status is read out again.
 * @type {typeof fill}
 */
export function refill(element, ...children) {
  const fresh = /** @type {Element} */ (element.cloneNode());
  fill(fresh, ...children);
  if (!fresh.isEqualNode(element)) fill(element, ...fresh.childNodes);
}

/**
 * A link that opens in a new tab, or plain text if the address is not a web address.
 * @param {string | null | undefined} address
 * @param {string} text
 */
export function link(address, text) {
  const isWeb = /^https?:\/\//i.test(address ?? "");
  return isWeb ? h("a", { href: address, target: "_blank", rel: "noreferrer" }, text) : h("span", {}, text);
}

/**
 * The element with this id, which the page's own HTML guarantees.
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page has no #${id}.`);
  return /** @type {Kind} */ (element);
}

/**
 * A message whose `commands` are set as code.
 * @param {string} message
 */
export function withCode(message) {
  return message.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));
}
