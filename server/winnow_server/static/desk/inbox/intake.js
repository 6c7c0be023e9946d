/** Filling the Inbox: addresses, files and the saved feeds. */

import { byId, fill, h, link, withCode } from "/extension/ui/dom.js";
import { announceChange, call, command, messageOf } from "../api.js";
import { openDialog } from "../dialogs.js";
import { jobProgress } from "/static/shared/progress.js";
import { forgetDeeds } from "../undo.js";
import { age } from "../words.js";
import { loadClaims } from "./claims.js";

const POLL = 250;
const BATCH_BYTES = 20_000_000; // As base64, this fits in one request.

const form = byId("intake", HTMLFormElement);
const progress = jobProgress("Reading articles", () => call("DELETE", "inbox/job"));
/** @type {Api.SavedFeed[]} */
let feeds = [];
let following = false;

/** Show the Inbox, and follow any reading that is under way. */
export async function openInbox() {
  const [status] = await Promise.all([call("GET", "inbox"), loadClaims()]);
  showFeeds(status);
  if (status.job.state === "running") await read([() => call("GET", "inbox")]);
}

/** Run jobs one after another, and report on them all. @param {(() => Promise<Api.InboxStatus>)[]} jobs */
async function read(jobs) {
  if (following) return false;
  following = byId("intake-controls", HTMLFieldSetElement).disabled = true;
  /** @type {string[]} */
  const remarks = [];
  fill(byId("intake-remarks"));
  try {
    for (const start of jobs) {
      const status = await finished(await start());
      remarks.push(...status.remarks);
      if (status.job.state !== "done") return false;
      if (start !== jobs.at(-1)) remarks.push(status.job.message ?? "");
    }
    return true;
  } catch (error) {
    progress.fail(messageOf(error));
    return false;
  } finally {
    following = byId("intake-controls", HTMLFieldSetElement).disabled = false;
    fill(
      byId("intake-remarks"),
      remarks.map((remark) => h("li", {}, withCode(remark))),
    );
    announceChange();
    loadClaims();
  }
}

/** @param {Api.InboxStatus} status */
async function finished(status) {
  while (status.job.state === "running") {
    progress.show(status.job);
    await new Promise((resolve) => setTimeout(resolve, POLL));
    status = await call("GET", "inbox");
  }
  progress.show(status.job);
  showFeeds(status);
  return status;
}

/** @param {string[]} addresses */
const readAddresses = (addresses) => read([() => call("POST", "inbox", { addresses })]);

/** @param {File[]} files */
function readFiles(files) {
  /** @type {File[][]} */
  const batches = [];
  let room = 0;
  for (const file of files) {
    if (file.size > BATCH_BYTES)
      return progress.fail(
        `${file.name} is over the desk’s limit of 20 MB. Give it to \`${command} triage\`.`,
      );
    if (file.size >= room) {
      batches.push([]);
      room = BATCH_BYTES;
    }
    batches.at(-1)?.push(file);
    room -= file.size;
  }
  return read(
    batches.map(
      (batch) => async () => call("POST", "inbox", { files: await Promise.all(batch.map(encoded)) }),
    ),
  );
}

/** @param {File} file */
const encoded = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, body: `${reader.result}`.split("base64,")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} can’t be read. Choose it again.`));
    reader.readAsDataURL(file);
  });

/** @param {Api.InboxStatus} status */
function showFeeds(status) {
  feeds = status.feeds;
  byId("fetch-feeds").hidden = byId("feeds").hidden = !feeds.length;
  fill(byId("feed-count"), `${feeds.length}`);
  fill(
    byId("feed-list"),
    feeds.map(({ url, title, fetched }) => {
      const onclick = async () =>
        showFeeds(await call("DELETE", `inbox/feeds?${new URLSearchParams({ url })}`));
      return h(
        "li",
        { class: "row" },
        link(url, title || url),
        h("span", { class: "muted" }, "fetched ", age(fetched)),
        h(
          "button",
          { type: "button", class: "quiet", "aria-label": `Forget ${title || url}`, onclick },
          "Forget",
        ),
      );
    }),
  );
}

const chooser = byId("inbox-files", HTMLInputElement);
byId("intake-progress").append(progress.element);
byId("choose-inbox-files").addEventListener("click", () => chooser.click());
byId("fetch-feeds").addEventListener("click", () => readAddresses(feeds.map(({ url }) => url)));
byId("open-empty").addEventListener("click", () =>
  openDialog("empty-inbox", async () => {
    await call("DELETE", "inbox/claims");
    forgetDeeds();
    announceChange();
    await loadClaims();
  }),
);
chooser.addEventListener("change", async () => {
  await readFiles([...(chooser.files ?? [])]);
  chooser.value = "";
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (await readAddresses(form.addresses.value.trim().split(/\s+/))) form.reset();
});
