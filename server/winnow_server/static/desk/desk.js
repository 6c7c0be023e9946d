/** The desk: starts each part, and keeps them in step with the address and the server. */

import { byId, fill, h, withCode } from "/extension/ui/dom.js";
import { redeemCode } from "/static/home/token.js";
import { offerNewFlag } from "./adding.js";
import { call, messageOf, Refusal } from "./api.js";
import { showDatasets } from "./datasets.js";
import { submitAll } from "./drafts.js";
import { loadEditor } from "./editor.js";
import { offerExport } from "./exporting.js";
import { drawFilters, loadCounts } from "./filters.js";
import { showIdentity } from "./identity.js";
import { importFile } from "./importing.js";
import { listKeys, onKey } from "./keys.js";
import { loadList } from "./list.js";
import { toast } from "./toast.js";

function navigate() {
  drawFilters();
  return Promise.all([loadList(false), loadEditor(false)]);
}

const refresh = () => Promise.all([loadList(true), loadCounts(), loadEditor(true)]);

function listen() {
  const file = byId("file", HTMLInputElement);
  byId("choose-file").addEventListener("click", () => file.click());
  file.addEventListener("change", async () => {
    for (const chosen of file.files ?? []) await importFile(chosen);
    file.value = "";
  });
  byId("open-new").addEventListener("click", offerNewFlag);
  byId("open-export").addEventListener("click", offerExport);
  byId("open-keys").addEventListener("click", listKeys);
  addEventListener("keydown", onKey);
  addEventListener("popstate", navigate);
  addEventListener("flags-changed", refresh);
  addEventListener("focus", refresh); // Pages get flagged in other tabs.
  addEventListener("unhandledrejection", ({ reason }) => toast(messageOf(reason)));
}

/** @param {unknown} error */
function lock(error) {
  const unpaired = error instanceof Refusal && error.status === 401;
  const heading = unpaired ? "Your flags are private" : "The desk can’t open";
  const remedy = unpaired
    ? "To show that this is you, run `winnow open` in a terminal, then come back to this tab."
    : messageOf(error);
  fill(byId("locked"), h("h2", {}, heading), h("p", {}, withCode(remedy)));
  byId("locked").hidden = false;
  addEventListener("storage", () => location.reload()); // Another tab has been paired.
}

async function start() {
  await redeemCode();
  const user = await call("GET", "identity");
  byId("desk").hidden = byId("actions").hidden = false;
  listen();
  showDatasets();
  showIdentity(user);
  drawFilters();
  submitAll().then(refresh);
}

// The stored token belongs to the server's number, not its name.
if (location.hostname === "localhost") location.hostname = "127.0.0.1";
else start().catch(lock);
