/** Choosing the sites that are checked without a press. */

import {
  ALL_SITES,
  automaticSites,
  chosenSites,
  forgetSite,
  rememberSites,
  sitePattern,
} from "../settings.js";
import { byId, fill, h } from "../ui/dom.js";

const allSites = byId("all-sites", HTMLInputElement);
const site = byId("site", HTMLInputElement);

/**
 * @param {string} pattern
 * @param {boolean} isAllowed false if the browser has since taken the permission away
 */
function row(pattern, isAllowed) {
  const name = pattern.replace(/^.*:\/\/(\*\.)?|\/\*$/g, "");
  const remove = () => forgetSite(pattern).then(show);
  return h(
    "li",
    {},
    h("span", {}, name),
    !isAllowed &&
      h("button", { "aria-label": `Allow ${name}`, onclick: () => allow(pattern) }, "Allow again"),
    h("button", { class: "quiet", "aria-label": `Remove ${name}`, onclick: remove }, "Remove"),
  );
}

async function show() {
  const [granted, chosen] = await Promise.all([automaticSites(), chosenSites()]);
  allSites.checked = granted.includes(ALL_SITES);
  fill(
    byId("sites"),
    chosen.map((pattern) => row(pattern, allSites.checked || granted.includes(pattern))),
  );
}

/** @param {string} pattern */
async function allow(pattern) {
  const granted = await chrome.permissions.request({ origins: [pattern] });
  if (granted) await rememberSites(pattern);
  fill(byId("site-problem"), !granted && "Without your permission, Winnow can’t check automatically.");
  await show();
}

/** The permissions of the user's own sites go with it, and are asked for again. */
async function giveBackAllSites() {
  await rememberSites();
  await chrome.permissions.remove({ origins: [ALL_SITES] });
  const origins = await chosenSites();
  // Firefox takes a request only straight after a click. There, a site that needs one shows "Allow again".
  if (origins.length > 0) await chrome.permissions.request({ origins }).catch(() => false);
  await show();
}

export function offerAutomaticChecks() {
  allSites.addEventListener("change", () => (allSites.checked ? allow(ALL_SITES) : giveBackAllSites()));
  byId("add-site").addEventListener("submit", (event) => {
    event.preventDefault();
    const pattern = sitePattern(site.value.trim());
    if (!pattern) return fill(byId("site-problem"), "Enter a site’s address, such as news.example.");
    site.value = "";
    return allow(pattern);
  });
  chrome.permissions.onAdded.addListener(show);
  chrome.permissions.onRemoved.addListener(show);
  return show();
}
