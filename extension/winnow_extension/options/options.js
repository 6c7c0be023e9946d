/** The options page: automatic checks, the server's port, and drafts of flags. */

import { ALL_SITES, automaticSites, serverAddress, settings, sitePattern } from "../settings.js";
import { ask } from "../ui/ask.js";
import { byId, fill, h, link, withCode } from "../ui/dom.js";

const allSites = byId("all-sites", HTMLInputElement);
const site = byId("site", HTMLInputElement);
const port = byId("port", HTMLInputElement);

async function showSites() {
  const patterns = await automaticSites();
  allSites.checked = patterns.includes(ALL_SITES);
  const rows = patterns
    .filter((pattern) => pattern !== ALL_SITES)
    .map((pattern) => {
      const name = pattern.replace(/^.*:\/\/(\*\.)?|\/\*$/g, "");
      const onclick = () => chrome.permissions.remove({ origins: [pattern] });
      return h(
        "li",
        {},
        h("span", {}, name),
        h("button", { class: "quiet", "aria-label": `Remove ${name}`, onclick }, "Remove"),
      );
    });
  fill(byId("sites"), rows);
}

/** @param {string} pattern */
async function allow(pattern) {
  const granted = await chrome.permissions.request({ origins: [pattern] });
  fill(byId("site-problem"), !granted && "Without your permission, Winnow can’t check automatically.");
  await showSites();
}

async function showConnection() {
  const { value, problem } = await ask("connection");
  const status = byId("connection");
  status.dataset.tone = problem ? "warn" : "good";
  const pairing = value?.paired
    ? "and paired. "
    : "but not paired, so flags are off. Run `winnow open` to pair. ";
  if (problem) fill(status, withCode(`${problem.headline}. ${problem.detail}`));
  else fill(status, withCode(`Connected ${pairing}`), link(await serverAddress(), "Home page"));
}

async function showDrafts() {
  const drafts = await ask("drafts");
  const rows = drafts.map((draft) => {
    const { flag, problem } = draft;
    const discard = () =>
      confirm("Discard this flag for good?") && ask("discardDraft", { id: flag.id }).then(showDrafts);
    return h(
      "li",
      {},
      h(
        "div",
        {},
        h("p", {}, flag.title || flag.url),
        h("p", { class: "muted" }, withCode(problem?.detail ?? "")),
      ),
      h("button", { onclick: () => ask("reopenDraft", { draft }) }, "Open"),
      h("button", { class: "quiet", onclick: discard }, "Discard"),
    );
  });
  fill(byId("drafts"), rows);
  byId("drafts-card").hidden = rows.length === 0;
}

const showServer = () => Promise.all([showConnection(), showDrafts()]);

allSites.addEventListener("change", () =>
  allSites.checked ? allow(ALL_SITES) : chrome.permissions.remove({ origins: [ALL_SITES] }),
);
byId("add-site").addEventListener("submit", (event) => {
  event.preventDefault();
  const pattern = sitePattern(site.value.trim());
  if (!pattern) return fill(byId("site-problem"), "Enter a site’s address, such as news.example.");
  site.value = "";
  return allow(pattern);
});
byId("set-port").addEventListener("submit", async (event) => {
  event.preventDefault();
  await chrome.storage.local.set({ port: port.valueAsNumber });
  await showServer();
});
chrome.permissions.onAdded.addListener(showSites);
chrome.permissions.onRemoved.addListener(showSites);
addEventListener("focus", showServer);

port.valueAsNumber = (await settings()).port;
await Promise.all([showSites(), showServer()]);
