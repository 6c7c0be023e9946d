/** The folder that a team shares, and who else writes to it. */

import { byId, fill, h, refill, withCode } from "/extension/ui/dom.js";
import { announceChange, call } from "../api.js";
import { openDialog } from "../dialogs.js";
import { toast } from "../toast.js";
import { age, counted, signature } from "../words.js";

/** A sync that has stopped working must not go unnoticed. */
export async function showTeamTrouble() {
  /** @type {Api.TeamStatus} */
  const { problems } = await call("GET", "flags/team");
  refill(byId("team-trouble"), problems.length > 0 && withCode(`Team folder: ${problems[0]}`));
}

export async function offerTeam() {
  /** @type {Api.TeamStatus} */
  const team = await call("GET", "flags/team");
  /** @param {string | null} folder */
  const share = async (folder) => {
    const { desks } = await call("PUT", "flags/team", { folder, notes: form.notes.checked });
    toast(
      folder
        ? `Your flags are shared in ${folder}, with ${counted(desks.length, "other desk")}.`
        : "Sharing has stopped.",
    );
    announceChange();
  };
  const { form } = openDialog("team", ({ folder }) => share(folder.trim() || null));
  form.folder.value = team.folder ?? "";
  form.notes.checked = team.notes;
  fill(
    byId("team-state"),
    team.synced &&
      h("p", { class: "muted" }, "In step ", age(team.synced), ". Empty the box to stop sharing."),
    team.folder && !team.desks.length && h("p", {}, "No other desk has written to it yet."),
    team.desks.map(({ author, updated }) =>
      h("p", {}, h("b", {}, signature(author)), " last wrote ", age(updated)),
    ),
    team.problems.map((problem) => h("p", { class: "notice", "data-tone": "warn" }, withCode(problem))),
  );
}
