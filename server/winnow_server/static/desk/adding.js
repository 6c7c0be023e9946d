/** A flag entered by its address. */

import { announceChange, call } from "./api.js";
import { openDialog } from "./dialogs.js";
import { go } from "./place.js";
import { toast } from "./toast.js";

export function offerNewFlag() {
  const { form } = openDialog("new", async (values) => {
    const { id, notice } = await call("POST", "flags", values);
    form.reset();
    go({ flag: id });
    announceChange();
    if (notice) toast(notice);
  });
}
