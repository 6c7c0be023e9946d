/** What the reader sees of a result: the badge, the panel, and the marks in the text. */

/** @param {{close: () => void, dismiss: () => void}} listeners */
function createView({ close, dismiss }) {
  const badge = createBadge({ toggle: () => (badge.isOpen() ? close() : open()), close, dismiss });
  const highlights = createHighlights();
  const room = createRoom();
  /** @type {{checked: Checked, texts: Text[]} | undefined} */
  let shown;
  /** @type {ReturnType<typeof createLocator> | undefined} present while the text is marked */
  let locator;
  /** Whether the panel was asked for before there was an answer. */
  let isAwaited = false;

  /** @param {NonNullable<typeof shown>} shown */
  function mark({ checked: { glance }, texts }) {
    const { passage, column } = (locator = createLocator(texts, glance.story));
    highlights.clear();
    highlights.paint("winnow-good", glance.goodPassages.flatMap(passage));
    highlights.paint("winnow-bad", glance.badPassages.flatMap(passage));
    if (badge.isOpen()) room.make(column());
  }

  function open() {
    isAwaited = !shown;
    if (!shown || badge.isOpen()) return;
    const { checked } = shown;
    badge.openPanel(() => askBackground("detach", { checked }).then(close));
    mark(shown);
  }

  function closePanel() {
    isAwaited = false;
    badge.closePanel();
    room.giveBack();
    highlights.paint("winnow-pointed", []);
  }

  function unmark() {
    locator = undefined;
    highlights.clear();
  }

  return {
    open,
    closePanel,
    openHeadline: () => (badge.isOpen() ? shown?.checked.glance.story.title : undefined),
    resizePanel: badge.resizePanel,
    keepOnTop: () => shown && badge.place(),
    showWaiting: () => badge.show({ tone: "neutral", icon: "M5 12h.5M12 12h.5M19 12h.5", text: "Checking…" }),
    /**
     * @param {Checked} checked
     * @param {Text[]} texts
     * @param {string} hint
     */
    show(checked, texts, hint) {
      const isNew = checked !== shown?.checked || texts !== shown.texts;
      if (checked.kind !== shown?.checked.kind) unmark();
      shown = { checked, texts };
      badge.show(checked.glance.look, hint);
      if (isNew && (locator || badge.isOpen())) mark(shown);
      if (isAwaited) open();
      else badge.redrawPanel();
    },
    hide() {
      shown = undefined;
      closePanel();
      badge.hide();
      unmark();
    },
    /** @param {string[]} examples */
    point(examples) {
      highlights.paint("winnow-pointed", locator ? examples.flatMap(locator.everywhere) : []);
    },
    /** @param {string} text */
    reveal(text) {
      const ranges = locator?.passage(text) ?? [];
      highlights.paint("winnow-chosen", ranges);
      if (ranges.length === 0) return;
      // Where the page could make no room beside the panel, the passage goes above it.
      const isCovered = reachesUnderPanel(ranges);
      if (isCovered) badge.lowerPanel();
      scrollToRange(ranges[0], isCovered ? 0.14 : 0.35);
    },
  };
}
