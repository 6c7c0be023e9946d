/** Files to take away: the listed flags for others, a finished check's page, or everything as a backup. */

import { byId, fill, h } from "/extension/ui/dom.js";
import { call, send } from "../api.js";
import { openDialog } from "../dialogs.js";
import { currentView, FILTERS, here, query } from "../place.js";
import { toast } from "../toast.js";
import { counted } from "../words.js";

/** Have the browser save what a route answers, and give the file's name. @param {string} route */
export async function download(route) {
  const response = await send("GET", route);
  const name = response.headers.get("Content-Disposition")?.split("filename=")[1];
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return name;
}

export async function backUp() {
  const name = await download("flags/export?format=jsonl&notes=true&deleted=too");
  toast(`${name} holds every flag, with private notes. To share flags, use Export.`);
}

export function offerExport() {
  const { form, complain } = openDialog("export", () => download(`flags/export?${choices()}`));
  const button = byId("download", HTMLButtonElement);

  function choices() {
    const chosen = new FormData(form);
    return new URLSearchParams({
      ...(chosen.has("deleted") && { deleted: "too" }),
      ...Object.fromEntries(query()),
      format: form.format.value,
      notes: `${chosen.has("notes")}`,
    });
  }

  async function preview() {
    form.notes.disabled = form.format.value === "claimreview";
    form.deleted.disabled = form.format.value !== "jsonl";
    button.disabled = true;
    const asked = `${choices()}`;
    const contents = await call("GET", `flags/export/preview?${asked}`);
    if (asked !== `${choices()}`) return;
    describe(contents);
    button.disabled = !contents.included;
  }

  form.notes.checked = false; // Each export starts without them, whatever the last one held.
  form.onchange = () => preview().catch(complain);
  preview().catch(complain);
}

/** @param {Api.ExportContents} contents */
function describe({ included, left_out }) {
  const filtered = FILTERS.some(here) ? ", with your search and filters" : "";
  const omitted = left_out.reduce((sum, { count }) => sum + count, 0);
  fill(
    byId("export-scope"),
    h("p", {}, `The file will hold ${counted(included, "flag")} from “${currentView().name}”${filtered}.`),
    omitted > 0 &&
      h(
        "div",
        { class: "notice", "data-tone": "warn" },
        `It leaves out ${counted(omitted, "flag")}:`,
        h(
          "ul",
          {},
          left_out.map(({ reason, count }) => h("li", {}, `${count.toLocaleString("en-GB")} ${reason}`)),
        ),
      ),
  );
}
