/** The article being read: checked when asked, and again whenever it changes. */

/** Resolves when the page has loaded, or has had long enough. */
function pageLoaded() {
  const PATIENCE_MS = 3000;
  const LAST_CHANGES_MS = 300;
  return new Promise((resolve) => {
    if (document.readyState === "complete") return resolve(undefined);
    addEventListener("load", () => setTimeout(resolve, LAST_CHANGES_MS));
    setTimeout(resolve, PATIENCE_MS);
  });
}

/**
 * @param {object} reader
 * @param {() => boolean} reader.isFollowing whether a change is worth a new check
 * @param {() => Api.SiteCheck | undefined} reader.siteCheck
 * @param {(checked: Checked) => void} reader.answered
 * @param {() => void} reader.left the reader is on another article
 * @param {() => void} reader.looked the page may have been laid out anew
 */
function createArticle({ isFollowing, siteCheck, answered, left, looked }) {
  const loaded = pageLoaded();
  /** @type {Snapshot | undefined} */
  let snapshot;
  /** @type {Checked | undefined} */
  let checked;
  /** Whether the server may know more than it did, though the page is the same. */
  let isStale = false;
  /** Changes since the reader came to this article: a restless page is read less and less often. */
  let changes = 0;
  let watching = new AbortController();
  let checking = new AbortController();

  function forget() {
    checking.abort();
    checked = undefined;
    changes = 0;
  }

  /** @param {AbortSignal} [signal] */
  async function read(signal) {
    const taken = await takeSnapshot();
    if (signal?.aborted) return taken;
    snapshot = taken;
    watching.abort();
    watching = new AbortController();
    watchPage(taken, {
      signal: watching.signal,
      calm: Math.min(1.6 ** changes, 120),
      looked,
      left() {
        forget();
        left();
      },
      changed() {
        changes++;
        if (isFollowing()) check();
      },
    });
    return taken;
  }

  /**
   * A page is sent once: while it stays the same, so does its answer, even if the server has since stopped.
   * @param {Subject} subject
   */
  async function answerFor(subject) {
    const isSame = checked?.subject.html === subject.html && checked?.subject.url === subject.url;
    const known = isSame && !checked?.glance.failed ? checked : undefined;
    if (known && !isStale) return known;
    const fresh = await askBackground("check", { kind: "page", subject, site_check: siteCheck() });
    return fresh.glance.failed && known ? known : fresh;
  }

  /** @param {number[]} retries pauses after which to try again, as long as the writing is not judged */
  async function check(retries = checked ? [] : [1500, 4000]) {
    checking.abort();
    const { signal } = (checking = new AbortController());
    if (isOrphan()) return left();
    const { subject } = await read(signal);
    if (signal.aborted) return;
    const answer = await answerFor(subject);
    // An all-clear is not taken back: it waits for the rest of the page, whose arrival aborts this check.
    if (answer.glance.isAllClear) await loaded;
    if (signal.aborted) return;
    isStale = false;
    answered((checked = answer));
    if (!answer.glance.isJudged && retries.length > 0) {
      setTimeout(() => signal.aborted || check(retries.slice(1)), retries[0]);
    }
  }

  return {
    check,
    read,
    checked: () => checked,
    texts: () => snapshot?.texts ?? [],
    /** Have the next check ask again, since a flag or a site check may have changed the answer. */
    expire: () => void (isStale = true),
    stop() {
      watching.abort();
      forget();
    },
  };
}
