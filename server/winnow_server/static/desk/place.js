/** Where the user is: the view, the filters and the open flag. It lives in the address, so Back and bookmarks work. */

/** @import { View } from "./types" */
import { label, STATUSES } from "./words.js";

/** @type {Record<string, View>} */
export const VIEWS = {
  "": {
    name: "All flags",
    filter: {},
    count: (counts) => counts.all,
    empty:
      "Flag a page or a selected passage from the extension’s panel or the right-click menu, or import a colleague’s export.",
  },
  ...Object.fromEntries(
    STATUSES.map((status) => [
      status,
      /** @type {View} */ ({
        name: label(status),
        filter: { status },
        count: (counts) => counts.statuses[status],
        empty: "No flag has this status.",
      }),
    ]),
  ),
  colleagues: {
    name: "From colleagues",
    filter: { unseen: "true", deleted: "too" },
    count: (counts) => counts.unseen,
    empty:
      "What colleagues flag or change shows here until you have opened it. Press Team to share a folder with them.",
  },
  disagreements: {
    name: "Disagreements",
    filter: { disagrees: "true" },
    count: (counts) => counts.disagreements,
    empty:
      "Pages appear here when someone rates them against the model’s verdict, or calls that verdict wrong.",
  },
  deleted: {
    name: "Deleted",
    filter: { deleted: "only" },
    count: (counts) => counts.deleted,
    empty: "Deleted flags wait here until you restore or erase them.",
  },
};

export const FILTERS = ["q", "rating", "tag", "author", "assignee"];

/** @param {string} name */
export const here = (name) => new URLSearchParams(location.search).get(name) ?? "";

export const inInbox = () => here("view") === "inbox";

export const currentView = () => VIEWS[Object.hasOwn(VIEWS, here("view")) ? here("view") : ""];

/** The current place as the API's filter. */
export function query() {
  const [sort, order] = (here("sort") || "created desc").split(" ");
  const chosen = Object.fromEntries(FILTERS.filter(here).map((name) => [name, here(name)]));
  return new URLSearchParams({ ...currentView().filter, ...chosen, sort, order });
}

/** @param {Record<string, string>} changes */
function addressWith(changes) {
  const entries = Object.entries({ ...Object.fromEntries(new URLSearchParams(location.search)), ...changes });
  return `?${new URLSearchParams(entries.filter(([, value]) => value))}`;
}

/** @param {Record<string, string>} changes @param {"pushState" | "replaceState"} how */
export function go(changes, how = "pushState") {
  history[how](null, "", addressWith(changes));
  dispatchEvent(new PopStateEvent("popstate"));
}

/** The attributes of a link to another place, which can also be opened in a new tab. @param {Record<string, string>} changes */
export const linkTo = (changes) => ({
  href: addressWith(changes),
  /** @param {MouseEvent} event */
  onclick(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(changes);
  },
});
