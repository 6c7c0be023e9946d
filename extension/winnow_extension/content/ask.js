/** Reaching the background script from a page. */

/** @type {Send<FromPage>} Asks twice if need be: the background script may be stopped before it replies. */
var askBackground = (type, request) => {
  const send = () => chrome.runtime.sendMessage({ type, ...request });
  return send().catch(send);
};

/** Reloading the extension cuts a page's script off, but leaves it running. */
var isOrphan = () => !chrome.runtime?.id;
