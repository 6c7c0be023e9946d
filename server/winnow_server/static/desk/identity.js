/** The user's name and organisation, which the desk asks for once. */

import { byId, fill } from "/extension/ui/dom.js";
import { announceChange, call } from "./api.js";
import { openDialog } from "./dialogs.js";

const ASKED = "winnow-asked-name";

/** @param {Api.Author} user */
export function showIdentity(user) {
  const ask = () => {
    const { form } = openDialog("identity", async (values) => {
      showIdentity(await call("PUT", "identity", values));
      announceChange();
    });
    for (const input of form.querySelectorAll("input"))
      input.value = input.name === "name" ? user.name : user.organisation;
  };
  fill(byId("open-identity"), user.name || "Add your name");
  byId("open-identity").onclick = ask;
  if (!user.name && !localStorage.getItem(ASKED)) ask();
}

byId("identity").addEventListener("close", () => localStorage.setItem(ASKED, "yes"));
