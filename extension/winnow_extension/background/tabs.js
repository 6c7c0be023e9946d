/** Reaching the content script in a tab. */

const READING = ["ask", "stories", "snapshot", "watch", "article", "site"];
const SHOWING = ["locate", "highlights", "room", "badge", "view"];
export const CONTENT_SCRIPTS = [...READING, ...SHOWING, "reader"].map((name) => `content/${name}.js`);

/**
 * On a busy machine Chromium can refuse a page for a moment after granting it, so a refusal is tried again.
 * @param {number} tabId
 */
async function addContentScript(tabId, pauses = [20, 250]) {
  try {
    await chrome.scripting.executeScript({
      target: { tabId },
      files: CONTENT_SCRIPTS,
      injectImmediately: true,
    });
  } catch (refusal) {
    if (pauses.length === 0) throw refusal;
    await new Promise((resolve) => setTimeout(resolve, pauses[0]));
    await addContentScript(tabId, pauses.slice(1));
  }
}

/**
 * A sender of messages to a tab, which adds the content script if it is missing.
 * It resolves to undefined where the browser lets no extension in.
 * @param {chrome.tabs.Tab | undefined} tab
 * @returns {<Type extends keyof ToPage>(type: Type, request?: Parameters<ToPage[Type]>[0]) =>
 *   Promise<ReturnType<ToPage[Type]> | undefined>}
 */
export function pageIn(tab) {
  const tabId = tab?.id ?? chrome.tabs.TAB_ID_NONE;
  return async (type, request) => {
    const send = () => chrome.tabs.sendMessage(tabId, { type, ...request }, { frameId: 0 });
    try {
      return await send().catch(() => addContentScript(tabId).then(send));
    } catch {
      return undefined;
    }
  };
}

/**
 * Send a message to a tab's content script, if it has one.
 * @param {chrome.tabs.Tab | undefined} tab
 * @param {object} message
 */
export function tell(tab, message) {
  return chrome.tabs
    .sendMessage(tab?.id ?? chrome.tabs.TAB_ID_NONE, message, { frameId: 0 })
    .catch(() => null);
}
