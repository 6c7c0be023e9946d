/** @type {Send<ToBackground>} */
export const ask = (type, request) => chrome.runtime.sendMessage({ type, ...request });
