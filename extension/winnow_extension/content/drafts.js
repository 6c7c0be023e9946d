/** Lets the desk have the extension's drafts sent, and reopen one. The background script checks the page's port. */

if (document.querySelector('meta[name="winnow-desk"]')) {
  const report = async () => {
    const winnowDrafts = await chrome.runtime.sendMessage({ type: "deskDrafts" });
    postMessage({ winnowDrafts }, location.origin);
  };
  addEventListener("message", ({ source, data }) => {
    if (source !== window || !data?.winnowDesk || !chrome.runtime?.id) return;
    if (data.winnowDesk.mend) chrome.runtime.sendMessage({ type: "mendDraft", id: data.winnowDesk.mend });
    else report();
  });
  report();
}
