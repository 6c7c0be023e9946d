/** Site checks: whether "Can't tell" starts one, and seeing and forgetting those that are kept. */

import { verdictLook } from "../panel/looks.js";
import { day, problemWords } from "../panel/words.js";
import { settings } from "../settings.js";
import { ask } from "../ui/ask.js";
import { byId, fill, h, refill, withCode } from "../ui/dom.js";

/** @param {string} [site] or else all */
async function forget(site) {
  const { problem } = await ask("forgetSiteCheck", { site });
  if (problem) fill(byId("checked-status"), withCode(problemWords(problem)));
  else await showCheckedSites();
}

/** @param {Api.SiteCheck} check */
function row({ site, verdict, summary, checked }) {
  return h(
    "li",
    {},
    h("div", {}, h("p", {}, site), h("p", { class: "muted" }, day(checked))),
    h("span", { class: "chip", "data-tone": verdictLook(verdict).tone }, summary.headline),
    h("button", { class: "quiet", "aria-label": `Forget ${site}`, onclick: () => forget(site) }, "Forget"),
  );
}

export async function showCheckedSites() {
  const { value: checks = [], problem } = await ask("checkedSites");
  const none = problem
    ? "Kept results show here once Winnow is running and paired."
    : "No site checks are kept.";
  fill(byId("checked-status"), checks.length === 0 && none);
  refill(byId("checked-sites"), checks.map(row));
  byId("forget-row").hidden = checks.length < 2;
}

export async function offerSiteChecks() {
  const whenUnsure = byId("check-site-when-unsure", HTMLInputElement);
  whenUnsure.checked = (await settings()).checkSiteWhenUnsure;
  whenUnsure.addEventListener("change", () =>
    chrome.storage.local.set({ checkSiteWhenUnsure: whenUnsure.checked }),
  );
  byId("forget-all").addEventListener("click", () => forget());
}
