/** Downloads the flags that the list shows. */

import { byId, fill, h } from "/extension/ui/dom.js";
import { send } from "./api.js";
import { openDialog } from "./dialogs.js";
import { totalFound } from "./list.js";
import { currentView, FILTERS, here, query } from "./place.js";
import { counted } from "./words.js";

export function offerExport() {
  const filtered = FILTERS.some(here) ? ", with your search and filters" : "";
  fill(byId("export-scope"), `${counted(totalFound(), "flag")} in “${currentView().name}”${filtered}.`);
  const { form } = openDialog("export", download);
  form.onchange = () => {
    form.notes.disabled = form.format.value === "claimreview";
    form.deleted.disabled = form.format.value !== "jsonl";
  };
}

/** @param {Record<string, string>} choices */
async function download({ format, notes, deleted }) {
  const parameters = new URLSearchParams({
    ...(deleted && { deleted: "too" }),
    ...Object.fromEntries(query()),
    format,
    notes: `${Boolean(notes)}`,
  });
  const response = await send("GET", `flags/export?${parameters}`);
  const name = response.headers.get("Content-Disposition")?.split("filename=")[1];
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
