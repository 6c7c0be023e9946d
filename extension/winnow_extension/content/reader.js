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

function createReader() {
  /** @type {Send<FromPage>} Asks twice if need be: the background script may be stopped before it replies. */
  const ask = (type, request) => {
    const send = () => chrome.runtime.sendMessage({ type, ...request });
    return send().catch(send);
  };
  /** @typedef {{shown: Shown, look: Look, findings?: Findings | null}} Checked */

  /** @type {Look} */
  const WAITING = { tone: "neutral", icon: "M5 12h.5M12 12h.5M19 12h.5", text: "Checking…" };
  const highlights = createHighlights();
  const badge = createBadge({ toggle: () => (badge.isOpen() ? close() : open()), close, dismiss });

  /** Why the page is being followed: the user asked, the site is checked automatically, or neither. */
  const following = { pressed: false, automatic: false, dismissed: false };
  /** @type {Snapshot | undefined} */
  let snapshot;
  /** @type {Checked | undefined} */
  let page;
  /** @type {Checked | undefined} selected text, shown in place of the page until the panel closes */
  let aside;
  let watching = new AbortController();
  let checking = new AbortController();

  /** Checks since the reader came to this article: a restless page is read less and less often. */
  let rereadings = 0;

  /** Reloading the extension cuts this script off, but leaves it running. */
  const isOrphan = () => !chrome.runtime?.id;
  const hasVerdict = () => Boolean(page?.shown.answer?.breakdown);

  /** An automatic check speaks only when it has something to say. */
  function current() {
    if (isOrphan()) return undefined;
    if (aside || following.dismissed) return aside;
    return following.pressed || hasVerdict() || page?.findings?.flag || page?.findings?.hint
      ? page
      : undefined;
  }

  function draw() {
    const checked = current();
    if (checked) return badge.show(checked.findings?.flag ?? checked.look, checked.findings?.hint);
    badge.hide();
    highlights.clear();
  }

  function open() {
    const shown = current()?.shown;
    if (!shown) return draw();
    badge.openPanel(() => ask("detach", { shown }).then(close));
    highlights.clear();
    highlights.mark(snapshot?.texts ?? [], shown.answer?.breakdown?.passages.map(({ text }) => text) ?? []);
  }

  function close() {
    badge.closePanel();
    if (aside) highlights.clear();
    aside = undefined;
    draw();
  }

  function dismiss() {
    Object.assign(following, { pressed: false, dismissed: true });
    checking.abort();
    if (!following.automatic) {
      watching.abort();
      page = undefined;
    }
    close();
  }

  function leave() {
    checking.abort();
    page = aside = undefined;
    following.dismissed = false;
    rereadings = 0;
    draw();
  }

  /** @param {AbortSignal} signal */
  async function readAndWatch(signal) {
    const taken = await takeSnapshot();
    if (signal.aborted) return taken;
    watching.abort();
    watching = new AbortController();
    watchPage((snapshot = taken), {
      signal: watching.signal,
      calm: Math.min(1.6 ** rereadings++, 120),
      left: leave,
      changed: () => (following.pressed || following.automatic) && checkPage(),
      looked: () => current() && badge.place(),
    });
    return taken;
  }

  /** @param {number[]} retries pauses after which to try again, as long as there is no verdict */
  async function checkPage(retries = page ? [] : [1500, 4000]) {
    checking.abort();
    const { signal } = (checking = new AbortController());
    if (isOrphan()) return draw();
    // Tabs in the background wait until they are shown, so restoring fifty costs nothing.
    if (document.hidden && !following.pressed) {
      return document.addEventListener("visibilitychange", () => checkPage(), { signal });
    }
    setTimeout(() => !signal.aborted && following.pressed && !current() && badge.show(WAITING), 300);
    const { subject } = await readAndWatch(signal);
    if (signal.aborted) return;
    const checked = await ask("check", { kind: "page", subject });
    if (signal.aborted) return;
    const isNews = checked.look.text !== page?.look.text;
    page = { ...checked, findings: page?.findings };
    draw();
    if (isNews && !aside && badge.isOpen()) open();
    findPeople();
    if (!hasVerdict() && retries.length > 0) {
      setTimeout(() => signal.aborted || checkPage(retries.slice(1)), retries[0]);
    }
  }

  /** Evidence is fetched after the verdict is drawn, so that it never delays the badge. */
  async function findPeople() {
    const checked = page;
    if (!checked?.shown.answer || isOrphan()) return;
    checked.findings = (await ask("findings", { subject: checked.shown.subject })) ?? checked.findings;
    if (checked === page) draw();
  }

  /**
   * @param {"selection" | "lookup"} kind
   * @param {string} text
   */
  async function examine(kind, text) {
    if (!page) await readAndWatch(new AbortController().signal);
    const address = withoutAnchor(location.href);
    const checked = await ask("check", { kind, subject: { url: snapshot?.subject.url, text } });
    if (address !== withoutAnchor(location.href)) return;
    aside = checked;
    draw();
    open();
  }

  /** The first press brings the badge; a second opens the panel, as does a problem. */
  async function press() {
    const wasShown = current();
    Object.assign(following, { pressed: true, dismissed: false });
    aside = undefined;
    await checkPage();
    if (wasShown || page?.shown.problem) open();
  }

  const isReadable = () => /html|^text\/plain/.test(document.contentType);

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
    shown: () => current()?.shown ?? null,
    retry: () => (aside ? examine("selection", aside.shown.subject.text ?? "") : press()),
    refresh: () => findPeople().then(() => void (badge.isOpen() && open())),
    reveal: ({ text }) => highlights.reveal(snapshot?.texts ?? [], text),
    resize: ({ height }) => badge.resizePanel(height),
    close,
    withdraw() {
      following.automatic = false;
      if (!following.pressed) dismiss();
    },
  };

  chrome.runtime.onMessage.addListener((message, sender, reply) => {
    Promise.resolve(handlers[/** @type {keyof ToPage} */ (message.type)](message, sender)).then(reply);
    return true;
  });
  // While the reader was away, the server may have started or a flag changed.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || following.dismissed) return;
    if (page?.shown.problem) checkPage();
    else findPeople();
  });
  addEventListener("pagehide", close);
  document.querySelector("winnow-badge")?.remove(); // Left by the extension before it was reloaded.

  return {
    followAutomatically() {
      following.automatic = true;
      if (isReadable()) checkPage();
    },
  };
}

/** @type {ReturnType<typeof createReader>} */
var reader;
reader ??= createReader();
