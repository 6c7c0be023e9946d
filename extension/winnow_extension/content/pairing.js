/** Lets Winnow's home page see the extension, and pair with it. The background script checks the page's port. */

if (document.querySelector('meta[name="winnow-home"]')) {
  /** @param {string} [code] */
  const report = async (code) => {
    const state = await chrome.runtime.sendMessage({ type: "pairing", code });
    postMessage({ winnowExtension: state }, location.origin);
  };
  addEventListener("message", ({ source, data }) => {
    const isForUs = source === window && data?.winnowPage && chrome.runtime?.id;
    if (isForUs) report(data.winnowPage.code);
  });
  report();
}
