/** "Check this site": the server chooses the pages and judges them, and this fetches them. */

/** @param {Response} response */
async function bodyAsBase64({ body }) {
  const MAX_BYTES = 5_000_000;
  const stream = body?.getReader();
  const chunks = [];
  for (let size = 0; stream && size < MAX_BYTES;) {
    const { value: chunk } = await stream.read();
    if (!chunk) break;
    chunks.push(chunk);
    size += chunk.byteLength;
  }
  await stream?.cancel();
  const encoder = new FileReader();
  encoder.readAsDataURL(new Blob(chunks));
  await new Promise((resolve) => encoder.addEventListener("loadend", resolve));
  return String(encoder.result).split(",")[1] ?? "";
}

/**
 * A page as a stranger gets it. In the mode "same-origin" the browser itself refuses another site's address,
 * and a redirect to one, before any request goes there.
 * @param {string} url
 * @param {AbortSignal} cancelled
 * @returns {Promise<Fetched>}
 */
async function fetchFromSite(url, cancelled) {
  const PATIENCE_MS = 10_000;
  try {
    const response = await fetch(url, {
      mode: "same-origin",
      credentials: "omit",
      referrerPolicy: "no-referrer",
      cache: "no-store",
      signal: AbortSignal.any([cancelled, AbortSignal.timeout(PATIENCE_MS)]),
    });
    const content_type = response.headers.get("Content-Type") ?? "";
    const body = await bodyAsBase64(response);
    return { url, final_url: response.url, status: response.status, content_type, body };
  } catch {
    return { url, final_url: url, status: 0, content_type: "", body: "" };
  }
}

/** @param {{changed: () => void, finished: () => Promise<void>}} listeners */
function createSiteCheck({ changed, finished }) {
  /** @type {SiteVisit} */
  let visit = {};
  /** @type {Api.SiteCheck | undefined} one that the server did not keep, and so is sent with each check */
  let result;
  let running = new AbortController();

  /** @param {SiteVisit} next */
  function update(next) {
    visit = next;
    changed();
  }

  /** @param {Subject} subject */
  async function start({ url = location.href, html }) {
    running.abort();
    const { signal } = (running = new AbortController());
    update({ progress: { read: 0, wanted: 0 } });
    let reply = await askBackground("visitSite", { url, html });
    while (reply.value && !reply.value.result && !signal.aborted) {
      const step = reply.value;
      update({ progress: step.progress });
      const fetched = await Promise.all(step.fetch.map((address) => fetchFromSite(address, signal)));
      if (!signal.aborted) reply = await askBackground("visitSite", { url, visit: step.visit, fetched });
    }
    if (signal.aborted) return;
    if (reply.value?.result) {
      result = reply.value.result.kept ? undefined : reply.value.result;
      await finished();
    }
    update({ problem: reply.problem });
  }

  return {
    start,
    visit: () => visit,
    result: () => result,
    cancel() {
      running.abort();
      update({});
    },
  };
}
