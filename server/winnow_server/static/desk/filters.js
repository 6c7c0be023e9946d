/** The views at the side, and the search box and filters above the list. */

/** @import { Counts } from "./types" */
import { byId, fill, h } from "/extension/ui/dom.js";
import { call } from "./api.js";
import { currentView, FILTERS, go, here, linkTo, VIEWS } from "./place.js";
import { redraw } from "./redraw.js";
import { label, RATINGS } from "./words.js";

const TYPING_PAUSE = 120;

const form = byId("filters", HTMLFormElement);
/** @type {Counts | undefined} */
let counts;
let typing = 0;

export async function loadCounts() {
  counts = await call("GET", "flags/counts");
  drawFilters();
}

export function drawFilters() {
  fill(byId("view-name"), currentView().name);
  const links = Object.entries(VIEWS).map(([key, view]) =>
    h(
      "a",
      {
        ...linkTo({ view: key, offset: "", flag: "" }),
        "aria-current": view === currentView() && "page",
        "data-key": view.name,
      },
      view.name,
      " ",
      h("span", {}, counts && (view.count(counts) ?? 0).toLocaleString("en-GB")),
    ),
  );
  redraw(byId("views"), links);
  offer("rating", "Any rating", [...RATINGS.map((rating) => [rating, label(rating)]), ["none", "Unrated"]]);
  offer("tag", "Any tag", tallied(counts?.tags));
  offer("author", "Anyone", tallied(counts?.authors));
  for (const name of [...FILTERS, "sort"]) if (!(name === "q" && typing)) form[name].value = here(name);
}

/** @param {[string, number][]} tallies */
const tallied = (tallies = []) =>
  tallies
    .filter(([value]) => value)
    .map(([value, count]) => [value, `${value} (${count.toLocaleString("en-GB")})`]);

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
