/** The flags that match, a page at a time. */

/** @import { ListedFlag } from "./types" */
import { byId, fill, h } from "/extension/ui/dom.js";
import { call } from "./api.js";
import { currentView, FILTERS, go, here, linkTo, query } from "./place.js";
import { redraw } from "./redraw.js";
import { age, counted, label, ratingChip, signature, site, verdictWords } from "./words.js";

const PAGE = 50;

/** @type {{flags: ListedFlag[], total: number}} */
let found = { flags: [], total: 0 };
let shownRoute = "";
let stale = false;
let latestRequest = 0;
let position = 0; // Of the open flag, remembered when an edit takes it out of the view.

export const totalFound = () => found.total;

const offset = () => Number(here("offset")) || 0;

/** @param {boolean} afresh whether to ask again for a list that is already shown */
export async function loadList(afresh) {
  const route = `flags?${query()}&offset=${offset()}&limit=${PAGE}`;
  const request = ++latestRequest;
  stale ||= afresh;
  if (stale || route !== shownRoute) {
    const answer = await call("GET", route);
    if (request !== latestRequest) return;
    if (route !== shownRoute) [byId("results").scrollTop, position] = [0, 0];
    [found, shownRoute, stale] = [answer, route, false];
    if (offset() && !found.flags.length)
      return go({ offset: `${Math.max(0, found.total - PAGE) || ""}` }, "replaceState");
  }
  draw();
}

/** Open the next or the previous flag. @param {1 | -1} direction */
export async function step(direction) {
  const listed = found.flags[position]?.id === here("flag");
  const next = position + (listed || direction < 0 ? direction : 0);
  const flag = found.flags[next];
  if (!flag) return;
  go({ flag: flag.id }, "replaceState");
  focusRow();
}

export function focusRow() {
  byId("rows").querySelectorAll("a")[Math.min(position, found.flags.length - 1)]?.focus();
}

function draw() {
  const { flags, total } = found;
  const index = flags.findIndex(({ id }) => id === here("flag"));
  if (index >= 0) position = index;
  fill(byId("total"), counted(total, "flag"));
  redraw(byId("rows"), flags.map(row));
  fill(byId("empty"), total ? [] : emptiness());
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

/** @param {ListedFlag} flag */
function row(flag) {
  const excerpt = flag.claim || (flag.passage && `“${flag.passage}”`) || flag.note;
  const link = h(
    "a",
    { ...linkTo({ flag: flag.id }), "aria-current": flag.id === here("flag") && "true", "data-key": flag.id },
    h("strong", { dir: "auto" }, flag.title || flag.url),
    excerpt && h("span", { class: "excerpt", dir: "auto" }, excerpt.slice(0, 300)),
    h(
      "span",
      { class: "row" },
      ratingChip(flag),
      flag.status !== "done" &&
        h("span", { class: "status", "data-status": flag.status }, label(flag.status)),
      flag.disagrees &&
        h(
          "span",
          { class: "chip disagrees" },
          `${flag.verdict_wrong ? "Disputed. " : ""}Model: ${verdictWords(flag)}`,
        ),
      h(
        "span",
        { class: "muted" },
        site(flag.url),
        !flag.mine && ` · ${signature(flag.author)}`,
        " · ",
        age(flag.created),
      ),
      flag.tags.slice(0, 3).map((tag) => h("span", { class: "muted" }, `#${tag}`)),
    ),
  );
  return h("li", {}, link);
}
