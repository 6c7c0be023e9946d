/** The page as the reader sees it, written out as HTML. Only what is listed here ever leaves the tab. */

/**
 * @typedef {object} Snapshot
 * @property {Subject} subject
 * @property {string} address the tab's address at the time
 * @property {Element | undefined} story the one being read, on a page with several
 * @property {Text[]} texts every visible piece of text, in order
 * @property {Text[]} headline those of them in the first h1
 * @property {Element[]} hidden elements left out because they were not shown
 * @property {ShadowRoot[]} shadowRoots
 */

var KEPT_ATTRIBUTES = new Set(
  "alt class data-component data-testid datetime dir href id itemprop itemscope itemtype lang name rel role type".split(
    " ",
  ),
);
var LEFT_OUT = new Set("head link meta noscript plaintext script style template winnow-badge".split(" "));
var KEPT_EMPTY = new Set("audio canvas iframe object output select svg textarea video".split(" "));
var VOID = new Set("area base br col embed hr img input source track wbr".split(" "));

/** @param {string} text */
function escapeHtml(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

/**
 * @param {Element} element
 * @param {(name: string) => boolean} keep
 */
function openingTag(element, keep = (name) => KEPT_ATTRIBUTES.has(name)) {
  let tag = `<${element.localName}`;
  for (const name of element.getAttributeNames()) {
    if (keep(name))
      tag += ` ${name}="${escapeHtml(element.getAttribute(name) ?? "").replaceAll('"', "&quot;")}"`;
  }
  return `${tag}>`;
}

/**
 * Whether the page's metadata was written for the address it has now: single-page sites often leave it stale.
 * @param {string} loadedAddress
 */
function metadataIsCurrent(loadedAddress) {
  const loaded = new URL(loadedAddress);
  if (loaded.pathname === location.pathname && loaded.search.includes(location.search.slice(1))) return true;
  const declared = document.querySelector('meta[property="og:url"], link[rel="canonical"]');
  const address = URL.parse(
    declared?.getAttribute("content") ?? declared?.getAttribute("href") ?? "",
    loaded,
  );
  return address?.pathname === location.pathname && address.pathname !== loaded.pathname;
}

function metadata() {
  const tags = [
    ...document.querySelectorAll('meta[content], link[rel="canonical"], link[rel="alternate"][type]'),
  ]
    .filter((tag) => !/csrf|xsrf|token|nonce/i.test(tag.getAttribute("name") ?? ""))
    .map((tag) => openingTag(tag, (name) => /^(name|property|itemprop|content|rel|type|href)$/.test(name)));
  const linkedData = [...document.querySelectorAll('script[type="application/ld+json" i]')].map(
    (script) =>
      `<script type="application/ld+json">${script.textContent.replaceAll("<", "\\u003c")}</script>`,
  );
  return [...tags, ...linkedData].join("");
}

/**
 * The nodes drawn inside an element, through open shadow roots and their slots.
 * @param {Element} element
 * @param {ShadowRoot | null} shadowRoot
 * @returns {Node[]}
 */
function renderedChildren(element, shadowRoot) {
  if (element instanceof HTMLSlotElement && element.assignedNodes().length > 0)
    return element.assignedNodes();
  if (element instanceof HTMLDetailsElement && !element.open) {
    return [...element.querySelectorAll(":scope > summary")];
  }
  const children = [];
  for (let node = (shadowRoot ?? element).firstChild; node; node = node.nextSibling) children.push(node);
  return children;
}

/**
 * Write out the body in short slices, so that the page stays responsive.
 * @param {Snapshot} snapshot filled with what is met on the way
 * @param {Element[]} otherStories
 */
async function writeBody(snapshot, otherStories) {
  const SLICE_MS = 4;
  /** @type {string[]} */
  const html = [];
  /** @type {{nodes: Node[], next: number, end: string, showsText: boolean, inHeadline: boolean}[]} */
  const open = [
    { nodes: document.body ? [document.body] : [], next: 0, end: "", showsText: true, inHeadline: false },
  ];

  /**
   * @param {Element} element
   * @param {boolean} inHeadline
   */
  function enter(element, inHeadline) {
    const name = element.localName;
    if (LEFT_OUT.has(name) || otherStories.includes(element)) return;
    const style = getComputedStyle(element);
    if (style.display === "none" || style.contentVisibility === "hidden") {
      snapshot.hidden.push(element);
      return;
    }
    html.push(openingTag(element));
    if (VOID.has(name)) return;
    const showsText = style.visibility === "visible";
    if (!showsText && open.at(-1)?.showsText) snapshot.hidden.push(element);
    const isEmptied = KEPT_EMPTY.has(name) || /** @type {HTMLElement} */ (element).isContentEditable;
    const { shadowRoot } = element;
    if (shadowRoot) snapshot.shadowRoots.push(shadowRoot);
    inHeadline ||= name === "h1" && snapshot.headline.length === 0;
    const nodes = isEmptied ? [] : renderedChildren(element, shadowRoot);
    open.push({ nodes, next: 0, end: `</${name}>`, showsText, inHeadline });
  }

  let pauseAt = performance.now() + SLICE_MS;
  for (let parent, steps = 0; (parent = open.at(-1)); steps++) {
    const node = parent.nodes[parent.next++];
    if (!node) {
      html.push(parent.end);
      open.pop();
    } else if (node.nodeType === Node.ELEMENT_NODE) {
      enter(/** @type {Element} */ (node), parent.inHeadline);
    } else if (node.nodeType === Node.TEXT_NODE && parent.showsText) {
      const text = /** @type {Text} */ (node);
      const { data } = text;
      html.push(escapeHtml(data));
      if (data.trim()) {
        snapshot.texts.push(text);
        if (parent.inHeadline) snapshot.headline.push(text);
      }
    }
    if (steps % 16 === 0 && performance.now() > pauseAt) {
      await scheduler.yield();
      pauseAt = performance.now() + SLICE_MS;
    }
  }
  return html.join("");
}

/** @returns {Promise<Snapshot>} */
async function takeSnapshot() {
  const address = location.href;
  const loadedAddress = performance.getEntriesByType("navigation")[0]?.name || address;
  const stories = findStories();
  const story = storyBeingRead(stories);
  /** @type {Snapshot} */
  const snapshot = { subject: {}, address, story, texts: [], headline: [], hidden: [], shadowRoots: [] };

  // The page's title, metadata and first address belong to its first story alone.
  const isLaterStory = story !== stories[0];
  const heading = isLaterStory ? story?.querySelector("h1, h2") : null;
  const title = heading?.textContent.trim() ?? document.title;
  const head = !isLaterStory && metadataIsCurrent(loadedAddress) ? metadata() : "";
  const hasOwnAddress = !isLaterStory || new URL(loadedAddress).pathname !== location.pathname;
  const url = hasOwnAddress ? address : (heading?.querySelector("a") ?? heading?.closest("a"))?.href;

  const body = await writeBody(
    snapshot,
    stories.filter((other) => other !== story),
  );
  const start = `<!doctype html>${openingTag(document.documentElement)}`;
  const html = `${start}<head><title>${escapeHtml(title)}</title>${head}</head>${body}</html>`;
  snapshot.subject = { url, title: title.toWellFormed(), html: html.toWellFormed() };
  return snapshot;
}
