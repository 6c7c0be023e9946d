/** The badge, and the frame that holds the panel: all that Winnow adds to a page. */

// Sizes are in pixels, and the host's rule is important, because the page sets the root size and can style the host.
var BADGE_STYLE = `
  :host { all: initial !important; display: contents !important }
  :host::before, :host::after { display: none !important }
  * { box-sizing: border-box }
  .dock {
    position: fixed; inset: auto 16px 16px auto; z-index: 2147483647;
    display: flex; flex-direction: column-reverse; align-items: flex-end; gap: 8px;
    max-width: calc(100vw - 32px); margin: 0; padding: 0; border: 0; overflow: visible; background: none;
    color-scheme: light dark; color: light-dark(#1c2027, #eceef1); direction: ltr; pointer-events: none;
    font: 600 13.5px/18px Inter, system-ui, sans-serif;
  }
  .dock::backdrop { display: none }
  .pill, iframe {
    border: 1px solid light-dark(#c9c7c0, #565d6a); background: light-dark(#fff, #1f2228);
    box-shadow: 0 2px 6px #0000001f, 0 10px 32px #00000029; pointer-events: auto;
  }
  .pill { display: flex; border-radius: 20px; user-select: none; --tone: light-dark(#596170, #a8b0bd) }
  [data-tone="bad"] { --tone: light-dark(#a82318, #ffa59b) }
  [data-tone="warn"] { --tone: light-dark(#a35700, #f5bf6b) }
  [data-tone="good"] { --tone: light-dark(#17634f, #7fd6b9) }
  [data-tone="satire"] { --tone: light-dark(#6637a8, #cdb1fa) }
  button { all: unset; display: flex; align-items: center; gap: 8px; border-radius: 20px; cursor: pointer }
  button:hover { background: light-dark(#f3f1eb, #292d35) }
  button:focus-visible { outline: 2px solid light-dark(#24457a, #a3c2f5) }
  .verdict { padding: 5px 8px 5px 5px }
  .dismiss { padding: 0 10px 0 8px; color: light-dark(#596170, #a8b0bd) }
  .hint { font-weight: 400 }
  .hint:empty { display: none }
  svg { flex: none; fill: none; stroke: currentcolor; stroke-width: 2.2; stroke-linecap: round; stroke-linejoin: round }
  .verdict svg { width: 26px; height: 26px; padding: 5px; border-radius: 50%; background: var(--tone); color: light-dark(#fff, #15171b) }
  .dismiss svg { width: 14px; height: 14px }
  iframe { width: 400px; max-width: 100%; max-height: calc(100vh - 78px); border-radius: 16px }
  iframe.low { max-height: calc(62vh - 62px) }
  iframe:not([style]) { opacity: 0 }
  .announcer { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
  @media print { .dock { display: none } }
`;

/**
 * @param {Node} parent
 * @param {string} tag
 * @param {Record<string, string>} [attributes]
 */
function addElement(parent, tag, attributes = {}) {
  const isDrawing = tag === "svg" || tag === "path";
  const element = document.createElementNS(`http://www.w3.org/${isDrawing ? "2000/svg" : "1999/xhtml"}`, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return /** @type {HTMLElement} */ (parent.appendChild(element));
}

/**
 * @param {HTMLElement} button
 * @param {string} d
 */
function addIcon(button, d) {
  return addElement(addElement(button, "svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }), "path", {
    d,
  });
}

/** @param {{toggle: () => void, close: () => void, dismiss: () => void}} listeners */
function createBadge({ toggle, close, dismiss }) {
  const host = document.createElement("winnow-badge");
  const root = host.attachShadow({ mode: "closed" });
  addElement(root, "style").textContent = BADGE_STYLE;
  const dock = addElement(root, "aside", {
    class: "dock",
    popover: "manual",
    lang: "en",
    "aria-label": "Winnow",
  });
  const pill = addElement(dock, "div", { class: "pill" });
  const button = addElement(pill, "button", { class: "verdict", "aria-expanded": "false" });
  const icon = addIcon(button, "");
  const label = addElement(button, "span", { class: "label" });
  const hint = addElement(button, "span", { class: "hint" });
  const cross = addElement(pill, "button", { class: "dismiss", "aria-label": "Dismiss Winnow" });
  addIcon(cross, "M5 5l14 14M19 5L5 19");
  const announcer = addElement(dock, "div", { class: "announcer", role: "status" });
  /** @type {HTMLIFrameElement | null} */
  let frame = null;

  button.addEventListener("click", toggle);
  cross.addEventListener("click", dismiss);
  pill.addEventListener("mousedown", (event) => event.preventDefault()); // Keeps the reader's selection.
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    if (frame) close();
    else if (root.activeElement) dismiss();
  });

  /** A modal dialog makes all else inert, so while one is open the badge lives inside it. */
  function place() {
    const parent = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.documentElement;
    if (host.parentNode !== parent) parent.append(host);
    if (!dock.matches(":popover-open")) dock.showPopover();
  }

  function closePanel() {
    if (frame && root.activeElement === frame) button.focus();
    frame?.remove();
    frame = null;
    button.setAttribute("aria-expanded", "false");
  }

  return {
    place,
    closePanel,
    isOpen: () => frame !== null,
    /** @param {Look} look */
    show(look, hintText = "") {
      pill.dataset.tone = look.tone;
      icon.setAttribute("d", look.icon);
      label.textContent = look.text;
      hint.textContent = hintText && `· ${hintText}`;
      place();
      if (announcer.textContent === `Winnow: ${look.text}`) return;
      // Screen readers announce a change to a live region, but not one that arrives filled.
      setTimeout(() => (announcer.textContent = `Winnow: ${look.text}`), 100);
    },
    hide: () => host.remove(),
    /** @param {() => void} blocked called if the page's own rules keep the panel from loading */
    openPanel(blocked) {
      const src = chrome.runtime.getURL("panel/panel.html");
      const opened = addElement(dock, "iframe", { src, title: "Winnow’s findings" });
      frame = /** @type {HTMLIFrameElement} */ (opened);
      button.setAttribute("aria-expanded", "true");
      setTimeout(() => frame === opened && !opened.style.height && blocked(), 5000);
    },
    /** The message says nothing: the panel asks for what is new through the background script. */
    redrawPanel: () => frame?.contentWindow?.postMessage("redraw", "*"),
    lowerPanel: () => frame?.classList.add("low"),
    /** @param {number} height */
    resizePanel(height) {
      if (!frame) return;
      if (!frame.style.height) frame.focus();
      frame.style.height = `${height + 2}px`;
    },
  };
}
