/** Keeping the panel off the text that it points to. */

/** The width that the panel and its margins take from the window. */
var PANEL_ROOM = 432;

/** @param {Range[]} ranges */
function reachesUnderPanel(ranges) {
  return ranges.some((range) => range.getBoundingClientRect().right > innerWidth - PANEL_ROOM);
}

/**
 * Scroll until the text is this far down the window.
 * @param {Range} range
 * @param {number} share
 */
function scrollToRange(range, share) {
  // First through any scrolling boxes around it, then exactly: its element may be taller than the window.
  range.startContainer.parentElement?.scrollIntoView({ block: "center", behavior: "instant" });
  scrollBy({ top: range.getBoundingClientRect().top - innerHeight * share, behavior: "instant" });
}

/** While the panel is open, a page whose story would lie under it is narrowed, as by a sidebar. */
function createRoom() {
  const LEAST_PAGE_WIDTH = 480;
  const NARROWED = `@media screen and (min-width: ${PANEL_ROOM + LEAST_PAGE_WIDTH}px) {
    :root { max-width: calc(100% - ${PANEL_ROOM}px) !important; margin-left: 0 !important } }`;
  const sheet = new CSSStyleSheet();
  let isNarrowed = false;

  /** Text flows anew, so the page is scrolled to keep the reader's place. @param {boolean} narrowed */
  function narrow(narrowed) {
    if (narrowed === isNarrowed) return;
    isNarrowed = narrowed;
    const place = scrollY > 0 ? document.elementFromPoint(innerWidth / 3, innerHeight / 3) : null;
    const top = () => place?.getBoundingClientRect().top ?? 0;
    const before = top();
    adoptSheet(document, sheet);
    sheet.replaceSync(narrowed ? NARROWED : "");
    scrollBy({ top: top() - before, behavior: "instant" });
  }

  return {
    /** @param {Range[]} column */
    make(column) {
      if (reachesUnderPanel(column)) narrow(true);
      if (reachesUnderPanel(column)) narrow(false); // The page's width is fixed, or the window is small.
    },
    giveBack: () => narrow(false),
  };
}
