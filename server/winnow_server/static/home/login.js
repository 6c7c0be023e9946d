/** The "Start at login" switch. */

import { byId } from "/extension/ui/dom.js";
import { call, note } from "./api.js";

export async function offerAutostart() {
  const atLogin = byId("at-login", HTMLInputElement);
  atLogin.addEventListener("change", async () => {
    const wanted = atLogin.checked;
    const { problem } = await call("autostart", { start_at_login: wanted }, "PUT");
    if (problem) atLogin.checked = !wanted;
    note("login-note", problem);
  });
  atLogin.checked = Boolean((await call("installation")).value?.start_at_login);
}
