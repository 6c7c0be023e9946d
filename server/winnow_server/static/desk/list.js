/** The flags that match, a page at a time. */

import { byId, fill, h, refill } from "/extension/ui/dom.js";
import { call } from "./api.js";
import { newsOf } from "./news.js";
import { currentView, FILTERS, go, here, linkTo, query } from "./place.js";
import { redraw } from "./redraw.js";
import { holdKeys } from "./typing.js";
import {
  age,
  counted,
  heading,
  label,
  outcomeChip,
  ratingChip,
  signature,
  site,
  verdictWords,
} from "./words.js";

const PAGE = 50;

/** @type {{flags: Api.ListedFlag[], total: number}} */
let found = { flags: [], total: 0 };
let shownRoute = "";
let stale = false;
let latestRequest = 0;
/** The order that `j` and `k` follow. It outlasts edits, which may move a flag or take it out of the view. @type {string[]} */
let walk = [];
let current = ""; // The flag that is open, or was last.

const offset = () => Number(here("offset")) || 0;

/** @param {number} start */
const routeFrom = (start) => `flags?${query()}&offset=${start}&limit=${PAGE}`;

const listed = () => found.flags.map(({ id }) => id);

/** @param {boolean} afresh whether to ask again for a list that is already shown */
export async function loadList(afresh) {
  const route = routeFrom(offset());
  const request = ++latestRequest;
  stale ||= afresh;
  if (stale || route !== shownRoute) {
    const answer = await call("GET", route);
    if (request !== latestRequest) return;
    take(answer, route);
    if (offset() && !found.flags.length)
      return go({ offset: `${Math.max(0, found.total - PAGE) || ""}` }, "replaceState");
  }
  if (here("flag") && here("flag") !== current) [current, walk] = [here("flag"), listed()];
  draw();
}

/** @param {typeof found} answer @param {string} route */
function take(answer, route) {
  if (route !== shownRoute) {
    byId("results").scrollTop = 0;
    walk = [];
    current = "";
  }
  found = answer;
  shownRoute = route;
  stale = false;
  const ids = listed();
  const end = ids.findLastIndex((id) => walk.includes(id)) + 1;
  const newcomers = ids.slice(0, end).filter((id) => !walk.includes(id));
  walk = current ? [...newcomers, ...walk, ...ids.slice(end)] : ids;
}

/** The nearest flag to the current one that is still on this page. @param {1 | -1} direction */
function neighbour(direction) {
  const index = walk.indexOf(current);
  const ahead = direction > 0 ? walk.slice(index + 1) : walk.slice(0, Math.max(index, 0)).reverse();
  return ahead.find((id) => listed().includes(id));
}

/** Open the next or the previous flag. @param {1 | -1} direction */
export async function step(direction) {
  const resumes = !here("flag") && listed().includes(current);
  const id = resumes ? current : neighbour(direction);
  if (id) open(id, offset());
  else if (direction > 0 ? offset() + PAGE < found.total : offset() > 0) await holdKeys(turnPage(direction));
}

/** @param {1 | -1} direction */
async function turnPage(direction) {
  const [from, start] = [location.search, Math.max(0, offset() + direction * PAGE)];
  const answer = await call("GET", routeFrom(start));
  const flag = answer.flags.at(direction > 0 ? 0 : -1);
  if (!flag || location.search !== from) return;
  take(answer, routeFrom(start));
  open(flag.id, start);
}

/** @param {string} id @param {number} start */
function open(id, start) {
  current = id;
  go({ flag: id, offset: `${start || ""}` }, "replaceState");
  focusRow();
}

export function focusRow() {
  const id = listed().includes(current) ? current : (neighbour(1) ?? neighbour(-1));
  byId("rows").querySelectorAll("a")[listed().indexOf(id ?? "")]?.focus();
}

function draw() {
  const { flags, total } = found;
  fill(byId("total"), counted(total, "flag"));
  redraw(byId("rows"), flags.map(row));
  refill(byId("empty"), total ? [] : emptiness());
  const last = offset() + flags.length;
  redraw(
    byId("pager"),
    offset() > 0 &&
      h(
        "a",
        { ...linkTo({ offset: `${Math.max(0, offset() - PAGE)}` }), class: "button", "data-key": "back" },
        "Previous",
      ),
    total > PAGE &&
      h("span", { class: "muted" }, [offset() + 1, last].map((n) => n.toLocaleString("en-GB")).join(" to ")),
    last < total && h("a", { ...linkTo({ offset: `${last}` }), class: "button", "data-key": "on" }, "Next"),
  );
  byId("pager").hidden = !byId("pager").children.length;
}

function emptiness() {
  if (!FILTERS.some(here)) return [h("h3", {}, "Nothing here"), h("p", {}, currentView().empty)];
  const cleared = Object.fromEntries(FILTERS.map((name) => [name, ""]));
  return [h("h3", {}, "No flags match"), h("a", linkTo(cleared), "Clear the search and filters")];
}

/** @param {Api.ListedFlag} flag */
function row(flag) {
  const title = heading(flag);
  const excerpt = [flag.claim, flag.passage && `“${flag.passage}”`, flag.note].find(
    (text) => text && text !== title,
  );
  const link = h(
    "a",
    { ...linkTo({ flag: flag.id }), "aria-current": flag.id === here("flag") && "true", "data-key": flag.id },
    h("strong", { dir: "auto" }, title.slice(0, 300)),
    excerpt && h("span", { class: "excerpt", dir: "auto" }, excerpt.slice(0, 300)),
    newsOf(flag).map((line) => h("span", { class: "news" }, line)),
    h(
      "span",
      { class: "row" },
      ratingChip(flag),
      flag.status !== "done" &&
        h("span", { class: "status", "data-status": flag.status }, label(flag.status)),
      flag.assignee && h("span", {}, `For ${flag.assignee}`),
      !flag.rating && flag.assessment && outcomeChip(flag.assessment.outcome),
      flag.disagrees &&
        h(
          "span",
          { class: "chip outline" },
          `${flag.verdict_wrong ? "Disputed. " : ""}Model: ${verdictWords(flag)}`,
        ),
      h(
        "span",
        { class: "muted" },
        site(flag.url) || [flag.claimant, flag.said_where].filter(Boolean).join(", ") || "No address",
        !flag.mine && ` · ${signature(flag.author)}`,
        " · ",
        age(flag.created),
      ),
      flag.tags.slice(0, 3).map((tag) => h("span", { class: "muted" }, `#${tag}`)),
    ),
  );
  return h("li", {}, link);
}
