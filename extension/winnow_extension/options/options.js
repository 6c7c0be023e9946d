/** The options page: automatic checks, site checks, the server's port, and drafts of flags. */

import { serverAddress, settings } from "../settings.js";
import { ask } from "../ui/ask.js";
import { byId, fill, h, link, withCode } from "../ui/dom.js";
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
