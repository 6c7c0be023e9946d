/**
 * What happens in one tab. The result is kept here, not in the background script, so it ends with its page.
 * Content scripts can't be modules: these files share one scope, and may be run twice.
 */

/**
 * The selected text. A menu reports it cut short and without line breaks, but sees into frames too.
 * @param {string} reported
 */
function selectedText(reported = "") {
  const own = getSelection()?.toString().trim() ?? "";
  const isSame = own.replace(/\s/g, "").startsWith(reported.replace(/\s/g, "").slice(0, 40));
  return (isSame ? own : reported).toWellFormed();
}

function isReadable() {
  return /html|^text\/plain/.test(document.contentType);
}

function createReader() {
  /** Why the page is being followed: the user asked, the site is checked automatically, or neither. */
  const following = { pressed: false, automatic: false, dismissed: false };
  /** @type {Checked | undefined} selected text, shown in place of the page until the panel closes */
  let aside;
  /** @type {string | undefined} the headline whose panel was open when its page was redrawn */
  let interrupted;
  /** Each site is visited unasked once at most, so that Cancel holds. */
  const visited = new Set();

  const view = createView({ close, dismiss });
  const site = createSiteCheck({ changed: draw, finished: catchUp });
  const article = createArticle({
    isFollowing: () => following.pressed || (following.automatic && !document.hidden),
    siteCheck: site.result,
    looked: view.keepOnTop,
    answered({ subject, glance }) {
      draw();
      if (interrupted === glance.story.title) view.open();
      interrupted = undefined;
      if (!glance.siteToCheck || visited.has(glance.siteToCheck) || following.dismissed) return;
      visited.add(glance.siteToCheck);
      site.start(subject);
    },
    left() {
      interrupted ??= view.openHeadline();
      aside = undefined;
      following.dismissed = false;
      draw();
    },
  });

  /** An automatic check speaks only when it has something to say. */
  function current() {
    if (isOrphan()) return undefined;
    if (aside || following.dismissed) return aside;
    const checked = article.checked();
    return following.pressed || checked?.glance.isWorthShowing ? checked : undefined;
  }

  function draw() {
    const checked = current();
    if (!checked) return view.hide();
    view.show(checked, article.texts(), site.visit().progress ? "Reading the site…" : checked.glance.hint);
  }

  function close() {
    view.closePanel();
    aside = undefined;
    draw();
  }

  function dismiss() {
    Object.assign(following, { pressed: false, dismissed: true });
    if (!following.automatic) article.stop();
    site.cancel();
    close();
  }

  /** The first press brings the badge; a second opens the panel, as does a problem. */
  async function press() {
    const wasShown = current();
    Object.assign(following, { pressed: true, dismissed: false });
    aside = undefined;
    const waiting = setTimeout(() => following.pressed && !current() && view.showWaiting(), 300);
    await article.check();
    clearTimeout(waiting);
    if (wasShown || article.checked()?.glance.failed) view.open();
  }

  /**
   * @param {"selection" | "lookup"} kind
   * @param {string} text
   */
  async function examine(kind, text) {
    const address = withoutAnchor(location.href);
    const { url } = (article.checked() ?? (await article.read())).subject;
    const checked = await askBackground("check", { kind, subject: { url, text } });
    if (address !== withoutAnchor(location.href)) return;
    aside = checked;
    draw();
    view.open();
  }

  /** Tabs in the background wait until they are shown, so restoring fifty costs nothing. */
  async function catchUp() {
    article.expire();
    if (document.hidden || following.dismissed) return;
    if (article.checked() || (following.automatic && isReadable())) await article.check();
  }

  /** @type {Handlers<ToPage>} */
  const handlers = {
    press() {
      if (isReadable()) press();
      return isReadable();
    },
    examine({ kind, reported }) {
      const text = selectedText(reported);
      if (!text || !isReadable()) return false;
      examine(kind, text);
      return true;
    },
    read: async ({ reported }) => ({
      subject: (await takeSnapshot()).subject,
      selection: selectedText(reported),
    }),
    held: () => ({ checked: current(), visit: site.visit() }),
    retry: () => (aside && aside.kind !== "page" ? examine(aside.kind, aside.subject.text ?? "") : press()),
    refresh: catchUp,
    checkSite: () => void site.start(article.checked()?.subject ?? {}),
    cancelSiteCheck: site.cancel,
    point: ({ examples }) => view.point(examples),
    reveal: ({ text }) => view.reveal(text),
    resize: ({ height }) => view.resizePanel(height),
    close,
    withdraw() {
      following.automatic = false;
      if (!following.pressed) dismiss();
    },
  };

  chrome.runtime.onMessage.addListener((message, sender, reply) => {
    const handler = handlers[/** @type {keyof ToPage} */ (message.type)];
    Promise.resolve(handler(message, sender)).then(reply);
    return true;
  });
  // While the reader was away, the server may have started or a flag changed.
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("pagehide", close);
  document.querySelector("winnow-badge")?.remove(); // Left by the extension before it was reloaded.

  return {
    followAutomatically() {
      following.automatic = true;
      catchUp();
    },
  };
}

/* exported reader */
/** @type {ReturnType<typeof createReader>} */
var reader;
reader ??= createReader();
