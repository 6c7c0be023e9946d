/** The views at the side, and the search box and filters above the list. */

import { byId, fill, h } from "/extension/ui/dom.js";
import { announceChange, call, send } from "./api.js";
import { currentView, FILTERS, go, here, linkTo, VIEWS } from "./place.js";
import { redraw } from "./redraw.js";
import { label, RATINGS } from "./words.js";

const TYPING_PAUSE = 120;

const form = byId("filters", HTMLFormElement);
/** @type {Api.Counts | undefined} */
let counts;
/** @type {number | undefined} */
let claimsWaiting;
let typing = 0;

export async function loadCounts() {
  const inbox = call("GET", "inbox").catch(() => undefined); // A damaged Inbox must not hide the flags.
  counts = await call("GET", "flags/counts");
  claimsWaiting = (await inbox)?.waiting;
  drawFilters();
}

/** Whether a colleague, a command or another tab has changed the flags since they were counted. */
export const hasChanged = async () => (await call("GET", "flags/counts")).revision !== counts?.revision;

/** Changes that came after the user's last sight of the desk stay unseen. @param {string[] | null} ids null for all */
export async function markSeen(ids) {
  await send("POST", "flags/seen", { ids, revision: counts?.revision });
  announceChange();
}

/** @param {string} view @param {string} name @param {number | undefined} count */
const viewLink = (view, name, count) =>
  h(
    "a",
    {
      ...linkTo({ view, offset: "", flag: "" }),
      "aria-current": view === here("view") && "page",
      "data-key": name,
    },
    name,
    " ",
    h("span", {}, counts && (count ?? 0).toLocaleString("en-GB")),
  );

export function drawFilters() {
  fill(byId("view-name"), currentView().name);
  byId("refining").hidden = !currentView().filter.disagrees;
  byId("mark-seen").hidden = !(currentView().filter.unseen && counts?.unseen);
  redraw(
    byId("views"),
    viewLink("inbox", "Inbox", claimsWaiting),
    Object.entries(VIEWS).map(([key, view]) => viewLink(key, view.name, counts && view.count(counts))),
  );
  offer("rating", "Any rating", [...RATINGS.map((rating) => [rating, label(rating)]), ["none", "Unrated"]]);
  offer("tag", "Any tag", tallied(currentView() === VIEWS.deleted ? counts?.deleted_tags : counts?.tags));
  offer("author", "Anyone", tallied(counts?.authors));
  offer("assignee", "Any assignee", tallied(counts?.assignees));
  form.assignee.hidden = form.assignee.length === 1;
  const names = [...(counts?.assignees ?? []), ...(counts?.authors ?? [])].map(
    ([name]) => `${name}`.split(", ")[0],
  );
  const colleagues = [...new Set(names)].filter(Boolean);
  fill(
    byId("colleagues"),
    colleagues.map((value) => h("option", { value })),
  );
  for (const name of [...FILTERS, "sort"]) if (!(name === "q" && typing)) form[name].value = here(name);
}

/** @param {(string | number)[][]} tallies */
const tallied = (tallies = []) =>
  tallies
    .filter(([value]) => value)
    .map(([value, count]) => [`${value}`, `${value} (${count.toLocaleString("en-GB")})`]);

/** @param {string} name @param {string} any @param {string[][]} choices values with their words */
function offer(name, any, choices) {
  const chosen = here(name);
  const unlisted = chosen && !choices.some(([value]) => value === chosen) ? [[chosen, chosen]] : [];
  const options = [["", any], ...choices, ...unlisted];
  if (form[name].dataset.offered === `${options}`) return; // Refilling would close it under the user's hand.
  form[name].dataset.offered = options;
  fill(
    form[name],
    options.map(([value, words]) => h("option", { value }, words)),
  );
}

export const focusSearch = () => form.q.select();

byId("mark-seen").addEventListener("click", () => markSeen(null));
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement) go({ [target.name]: target.value, offset: "" });
});
form.q.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(() => {
    typing = 0;
    go({ q: form.q.value, offset: "" }, here("q") ? "replaceState" : "pushState");
  }, TYPING_PAUSE);
});
