/** The options page: automatic checks, site checks, the server's port, and drafts of flags. */

import { problemWords } from "../panel/words.js";
import { serverAddress, settings } from "../settings.js";
import { ask } from "../ui/ask.js";
import { byId, h, link, refill, withCode } from "../ui/dom.js";
import { offerAutomaticChecks } from "./automatic.js";
import { offerSiteChecks, showCheckedSites } from "./sites.js";

const port = byId("port", HTMLInputElement);

async function showConnection() {
  const { value, problem } = await ask("connection");
  const { command } = await settings();
  const status = byId("connection");
  status.dataset.tone = problem ? "warn" : "good";
  const pairing = value?.paired
    ? "and paired. "
    : `but not paired, so flags are off and site checks are not kept. Run \`${command} open\` to pair. `;
  if (problem) refill(status, withCode(problemWords(problem)));
  else refill(status, withCode(`Connected ${pairing}`), link(await serverAddress(), "Home page"));
}

async function showDrafts() {
  const drafts = await ask("drafts");
  const rows = drafts.map(({ flag, problem }) => {
    const discard = () =>
      confirm("Discard this flag for good?") && ask("discardDraft", { id: flag.id }).then(showDrafts);
    return h(
      "li",
      { "data-key": flag.id },
      h(
        "div",
        {},
        h("p", {}, flag.title || flag.url),
        h("p", { class: "muted" }, withCode(problem?.detail ?? "")),
      ),
      h("button", { onclick: () => ask("reopenDraft", { id: flag.id }) }, "Open"),
      h("button", { class: "quiet", onclick: discard }, "Discard"),
    );
  });
  refill(byId("drafts"), rows);
  byId("drafts-card").hidden = rows.length === 0;
}

const showServer = () => Promise.all([showConnection(), showCheckedSites(), showDrafts()]);

byId("set-port").addEventListener("submit", async (event) => {
  event.preventDefault();
  await chrome.storage.local.set({ port: port.valueAsNumber });
  await showServer();
});
addEventListener("focus", showServer);

await Promise.all([offerAutomaticChecks(), offerSiteChecks()]);
port.valueAsNumber = (await settings()).port;
await showServer();
