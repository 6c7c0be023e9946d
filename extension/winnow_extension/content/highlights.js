/** Marking passages with the CSS Custom Highlight API, which leaves the page's own elements as they are. */

/**
 * Ranges over a passage, compared by letters and digits alone: extraction changes spacing and quote marks.
 * @param {Text[]} texts
 * @param {string} passage
 */
function locatePassage(texts, passage) {
  /** @param {string} text */
  const letters = (text) => text.replace(/[^A-Za-z0-9]+/g, "");
  const pieces = texts.map((node) => letters(node.data));
  const wanted = letters(passage);
  let start = wanted ? pieces.join("").indexOf(wanted) : -1;
  if (start < 0) return [];

  const ranges = [];
  for (let index = 0, end = start + wanted.length; end > 0; index++) {
    const { length } = pieces[index];
    if (start < length) {
      const node = texts[index];
      const offsets = Array.from(node.data.matchAll(/[A-Za-z0-9]/g), (match) => match.index);
      const range = new Range();
      range.setStart(node, start < 0 ? 0 : offsets[start]);
      const last = end > length ? node.length : offsets[end - 1] + 1;
      const closingMarks = node.data.slice(last).search(/[^.!?”’"')]|$/);
      range.setEnd(node, last + closingMarks);
      ranges.push(range);
    }
    start -= length;
    end -= length;
  }
  return ranges;
}

function createHighlights() {
  const sheet = new CSSStyleSheet();
  // Both colours are set, so a passage is legible on light and dark sites alike.
  sheet.replaceSync(`
    ::highlight(winnow) { background-color: #fdeaa8; color: #1c2027 }
    ::highlight(winnow-chosen) { background-color: #f6c040; color: #1c2027; text-decoration: underline }`);
  const styled = new WeakSet();

  /**
   * @param {string} name
   * @param {Range[]} ranges
   */
  function paint(name, ranges) {
    for (const range of ranges) {
      const root = /** @type {Document | ShadowRoot} */ (range.startContainer.getRootNode());
      if (styled.has(root) || !root.adoptedStyleSheets) continue;
      root.adoptedStyleSheets = [...Array.prototype.slice.call(root.adoptedStyleSheets), sheet];
      styled.add(root);
    }
    CSS.highlights.set(name, new Highlight(...ranges));
  }

  return {
    /**
     * @param {Text[]} texts
     * @param {string[]} passages
     */
    mark(texts, passages) {
      paint(
        "winnow",
        passages.flatMap((passage) => locatePassage(texts, passage)),
      );
    },
    /**
     * @param {Text[]} texts
     * @param {string} passage
     */
    reveal(texts, passage) {
      const ranges = locatePassage(texts, passage);
      paint("winnow-chosen", ranges);
      ranges[0]?.startContainer.parentElement?.scrollIntoView({ block: "center" });
    },
    clear() {
      CSS.highlights.delete("winnow");
      CSS.highlights.delete("winnow-chosen");
    },
  };
}
