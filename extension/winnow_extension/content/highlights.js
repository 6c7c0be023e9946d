/** Marking passages with the CSS Custom Highlight API, which leaves the page's own elements as they are. */

// Both colours are set, so a passage is legible on light and dark sites alike. Later ones paint over earlier ones.
var HIGHLIGHTS = {
  "winnow-good": "background-color: #d3f0e3",
  "winnow-bad": "background-color: #fde6b0; text-decoration: underline dotted #a35700 2px",
  "winnow-chosen": "background-color: #bcd6ff",
  "winnow-pointed": "background-color: #24457a; color: #fff",
};

/**
 * @param {Document | ShadowRoot} root
 * @param {CSSStyleSheet} sheet added after the site's own, which Firefox lets a content script read only as a copy
 */
function adoptSheet(root, sheet) {
  const sheets = Array.prototype.slice.call(root.adoptedStyleSheets);
  if (!sheets.includes(sheet)) root.adoptedStyleSheets = [...sheets, sheet];
}

function createHighlights() {
  const names = Object.keys(HIGHLIGHTS);
  const rules = Object.entries(HIGHLIGHTS).map(
    ([name, style]) => `::highlight(${name}) { color: #1c2027; ${style} }`,
  );
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules.join("\n"));

  return {
    /**
     * @param {keyof typeof HIGHLIGHTS} name
     * @param {Range[]} ranges
     */
    paint(name, ranges) {
      for (const root of new Set(ranges.map((range) => range.startContainer.getRootNode()))) {
        if (root.isConnected) adoptSheet(/** @type {Document | ShadowRoot} */ (root), sheet);
      }
      const highlight = new Highlight(...ranges);
      highlight.priority = names.indexOf(name);
      CSS.highlights.set(name, highlight);
    },
    clear: () => names.forEach((name) => CSS.highlights.delete(name)),
  };
}
