/** Flags that the extension holds as drafts. Its content script sends them, and reports those that are left. */

import { byId, h, refill, withCode } from "/extension/ui/dom.js";
import { announceChange, withoutField } from "./api.js";

/** @param {{mend?: string}} request */
const askExtension = (request) => postMessage({ winnowDesk: request }, location.origin);

export const askForDrafts = () => askExtension({});

export function watchDrafts() {
  addEventListener("message", ({ source, data }) => {
    if (source !== window || !data?.winnowDrafts) return;
    refill(byId("waiting"), data.winnowDrafts.map(notice));
    announceChange();
  });
  addEventListener("focus", askForDrafts);
  askForDrafts();
}

/** @param {WaitingDraft} draft */
const notice = ({ id, title, detail }) =>
  h(
    "div",
    { class: "notice row", "data-tone": "warn", "data-key": id },
    h("p", {}, h("b", {}, `Your flag on “${title}” is not saved yet. `), withCode(withoutField(detail))),
    h("button", { onclick: () => askExtension({ mend: id }) }, "Open the draft"),
  );
