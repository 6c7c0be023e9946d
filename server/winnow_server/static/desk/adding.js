/** A flag entered by hand: an address, or a claim that has none. */

import { announceChange, call } from "./api.js";
import { openDialog } from "./dialogs.js";
import { go, inInbox } from "./place.js";
import { toast } from "./toast.js";
import { remember } from "./undo.js";

export function offerNewFlag() {
  const { form } = openDialog("new", async (values) => {
    const { id, notice } = await call(
      "POST",
      "flags",
      Object.fromEntries(Object.entries(values).filter(([, value]) => value)),
    );
    form.reset();
    go({ flag: id, ...(inInbox() && { view: "" }) });
    announceChange();
    remember("adding a flag, which is now in Deleted", () => call("PATCH", `flags/${id}`, { deleted: true }));
    if (notice) toast(notice);
  });
}
