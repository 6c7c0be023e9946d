/** Noticing that what was judged is no longer what the reader sees. */

/**
 * An address without a fragment that only marks a place in the page.
 * @param {string} address
 */
function withoutAnchor(address) {
  return address.replace(/#(?![/!]).*/, "");
}

/**
 * The length of the text in some nodes, leaving out scripts and styles among them.
 * @param {Iterable<Node>} nodes
 */
function textLength(nodes) {
  let length = 0;
  for (const node of nodes) {
    if (LEFT_OUT.has(node.nodeName.toLowerCase())) continue;
    const { textContent, shadowRoot } = /** @type {Element} */ (node);
    length += (textContent?.length ?? 0) + (shadowRoot?.textContent.length ?? 0);
  }
  return length;
}

/**
 * Call `left` as soon as the reader is on another article, and `changed` when the page is worth reading again.
 * `calm` stretches the wait after a lesser change.
 * @param {Snapshot} snapshot
 * @param {{signal: AbortSignal, calm: number, left: () => void, changed: () => void, looked: () => void}} listeners
 */
function watchPage(snapshot, { signal, calm, left, changed, looked }) {
  const SETTLE_MS = 250;
  const NEXT_ARTICLE_MS = 4000;
  const WORTH_READING = 200;

  /** @param {Text} node */
  const witness = (node) => ({ node, text: node.data });
  const headline = snapshot.headline.map(witness);
  const longest = snapshot.texts
    .map(witness)
    .sort((a, b) => b.text.length - a.text.length)
    .slice(0, 6);
  const enoughGrowth = Math.max(WORTH_READING, textLength(longest.map(({ node }) => node)) / 4);
  let growth = 0;
  const STATES = ["same", "changed", "moved", "left"];
  let state = "same";
  let changeTimer = 0;
  let lookTimer = 0;

  /** @param {string} next one of the states, which only ever advance */
  function become(next) {
    if (STATES.indexOf(next) <= STATES.indexOf(state)) return;
    state = next;
    if (next !== "changed") left();
    // A new address comes before its article does: wait for the old text to go.
    wait(next === "moved" ? NEXT_ARTICLE_MS : SETTLE_MS * (next === "changed" ? calm : 1));
  }

  /** @param {number} milliseconds */
  function wait(milliseconds) {
    clearTimeout(changeTimer);
    changeTimer = setTimeout(changed, milliseconds);
  }

  /** @param {(node: Text) => boolean} isShown */
  function compareText(isShown) {
    /** @param {{node: Text, text: string}} witness */
    const isGone = ({ node, text }) => !node.isConnected || node.data !== text || !isShown(node);
    const gone = longest.filter(isGone).length;
    if (headline.some(isGone) || gone * 2 > longest.length) become("left");
    else if (gone > 0 || growth > enoughGrowth) become("changed");
  }

  /** @param {boolean} renamed whether the site only gave what is shown another address */
  function compareAddress(renamed) {
    if (withoutAnchor(location.href) === address) return;
    address = withoutAnchor(location.href);
    // What is shown only has another name, so the badge stays while its flags are looked up again.
    if (renamed && state !== "moved" && state !== "left") wait(SETTLE_MS);
    else become("moved");
  }
  let address = withoutAnchor(snapshot.address);

  /** The comparisons that need layout, made a few times a second at most. */
  function look() {
    lookTimer = 0;
    compareText((node) => !wasLaidOut.has(node) || isLaidOut(node));
    if (storyBeingRead(findStories()) !== snapshot.story) become(snapshot.story ? "left" : "changed");
    const revealed = snapshot.hidden.filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
    if (textLength(revealed) > enoughGrowth) become("changed");
    looked();
  }
  /** @param {Text} node */
  const isLaidOut = (node) => node.parentElement?.checkVisibility() ?? false;
  const wasLaidOut = new Set([...headline, ...longest].map(({ node }) => node).filter(isLaidOut));
  const lookSoon = () => (lookTimer ||= document.hidden ? 0 : setTimeout(look, SETTLE_MS));

  const observer = new MutationObserver((records) => {
    for (const record of records) growth += textLength(record.addedNodes) - textLength(record.removedNodes);
    compareAddress(false);
    compareText(() => true);
    lookSoon();
  });
  const attributeFilter = ["class", "hidden", "open", "style"];
  for (const root of [document, ...snapshot.shadowRoots]) {
    observer.observe(root, { subtree: true, childList: true, characterData: true, attributeFilter });
  }
  addEventListener("scroll", lookSoon, { signal, capture: true, passive: true });
  addEventListener("popstate", () => compareAddress(false), { signal });
  document.addEventListener("visibilitychange", lookSoon, { signal });
  window.navigation?.addEventListener(
    "currententrychange",
    (event) => compareAddress(event.navigationType === "replace"),
    { signal },
  );
  signal.addEventListener("abort", () => {
    observer.disconnect();
    clearTimeout(changeTimer);
    clearTimeout(lookTimer);
  });
  // The page may have moved on while it was being read.
  compareAddress(false);
  compareText(() => true);
}
