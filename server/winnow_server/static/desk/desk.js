/** The desk: starts each part, and keeps them in step with the address and the server. */

import { byId, fill, h, withCode } from "/extension/ui/dom.js";
import { redeemCode } from "/static/shared/token.js";
import { offerNewFlag } from "./adding.js";
import { call, command, learnCommands, messageOf, Refusal } from "./api.js";
import { showDatasets } from "./datasets.js";
import { submitAll } from "./editor/drafts.js";
import { openEditor, refreshEditor } from "./editor/editor.js";
import { backUp, offerExport } from "./exchange/exporting.js";
import { drawFilters, hasChanged, loadCounts } from "./filters.js";
import { showIdentity } from "./identity.js";
import { importFile } from "./exchange/importing.js";
import { offerTeam, showTeamTrouble } from "./exchange/team.js";
import { catchUp } from "./inbox/claims.js";
import { openInbox } from "./inbox/intake.js";
import { listKeys, onKey } from "./keys.js";
import { loadList } from "./list.js";
import { inInbox } from "./place.js";
import { explainRefining } from "./refining.js";
import { toast } from "./toast.js";
import { askForDrafts, watchDrafts } from "./waiting.js";

const WATCH = 2000;

let wasInInbox = false;

function navigate() {
  drawFilters();
  const arrives = inInbox() && !wasInInbox;
  wasInInbox = inInbox();
  byId("inbox").hidden = !inInbox();
  byId("flags").hidden = inInbox();
  return Promise.all([arrives && openInbox(), loadList(false), openEditor()]);
}

async function refresh() {
  await loadCounts(); // First, or a change made in between would count as shown.
  await Promise.all([loadList(true), refreshEditor(), showTeamTrouble()]);
}

/** Colleagues' changes arrive at any time. */
async function watch() {
  try {
    if (document.hidden) return;
    if (await hasChanged()) await Promise.all([refresh(), askForDrafts()]);
    else await showTeamTrouble();
  } catch {
    // A stopped server is reported when the user next needs it.
  } finally {
    setTimeout(watch, WATCH);
  }
}

function listen() {
  const file = byId("file", HTMLInputElement);
  byId("choose-file").addEventListener("click", () => file.click());
  file.addEventListener("change", async () => {
    for (const chosen of file.files ?? []) await importFile(chosen);
    file.value = "";
  });
  byId("open-new").addEventListener("click", offerNewFlag);
  byId("open-export").addEventListener("click", offerExport);
  byId("back-up").addEventListener("click", backUp);
  byId("open-team").addEventListener("click", offerTeam);
  byId("open-keys").addEventListener("click", listKeys);
  addEventListener("keydown", onKey);
  addEventListener("popstate", navigate);
  addEventListener("flags-changed", refresh);
  addEventListener("focus", refresh); // Pages get flagged in other tabs.
  addEventListener("focus", () => inInbox() && catchUp());
  addEventListener("unhandledrejection", ({ reason }) => toast(messageOf(reason)));
}

/** @param {unknown} error */
function lock(error) {
  const unpaired = error instanceof Refusal && error.status === 401;
  const heading = unpaired ? "Your flags are private" : "The desk can’t open";
  const remedy = unpaired
    ? `To show that this is you, run \`${command} open\` in a terminal, then come back to this tab.`
    : messageOf(error);
  fill(byId("locked"), h("h2", {}, heading), h("p", {}, withCode(remedy)));
  byId("locked").hidden = false;
  addEventListener("storage", () => location.reload()); // Another tab has been paired.
}

async function start() {
  await Promise.all([redeemCode(), learnCommands()]);
  const user = await call("GET", "identity");
  byId("desk").hidden = byId("actions").hidden = false;
  listen();
  explainRefining();
  showDatasets();
  showIdentity(user);
  navigate();
  watchDrafts();
  setTimeout(watch, WATCH);
  submitAll().then(refresh);
}

// The stored token belongs to the server's number, not its name.
if (location.hostname === "localhost") location.hostname = "127.0.0.1";
else start().catch(lock);
