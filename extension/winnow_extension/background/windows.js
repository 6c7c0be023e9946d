/** The extension's own small windows, which no site can frame or listen to. */

/**
 * Held only for the moment a window takes to load, so that a page's text never reaches the disk.
 * @type {Map<string, Shown | Draft>}
 */
const waiting = new Map();

/**
 * @param {string} page
 * @param {Shown | Draft} content
 * @param {number} height
 */
async function open(page, content, height) {
  const id = crypto.randomUUID();
  waiting.set(id, content);
  await chrome.windows.create({ url: `/${page}#${id}`, type: "popup", width: 460, height });
}

/** @param {Shown} shown */
export const openPanelWindow = (shown) => open("panel/panel.html", shown, shown.problem ? 360 : 680);

/** @param {Draft} draft */
export const openFlagWindow = (draft) => open("flag/flag.html", draft, 640);

/** @param {string} id */
export function handOver(id) {
  const content = waiting.get(id);
  waiting.delete(id);
  return content;
}
