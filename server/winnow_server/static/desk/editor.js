/** The open flag: the page as it was, the finding, and the history. */

/** @import { WholeFlag } from "./types" */
import { byId, fill, h, link } from "/extension/ui/dom.js";
import { icon, ICONS } from "/extension/ui/icons.js";
import { announceChange, call, send } from "./api.js";
import { openDialog } from "./dialogs.js";
import { findingForm } from "./finding.js";
import { historyOf } from "./history.js";
import { focusRow } from "./list.js";
import { go, here } from "./place.js";
import { publishedChecks } from "./published.js";
import { redraw } from "./redraw.js";
import { toast } from "./toast.js";
import { age, signature, site, verdictWords } from "./words.js";

const pane = byId("editor");
/** @type {{flag: WholeFlag, show: (flag: WholeFlag) => void} | undefined} */
let open;

/** @param {boolean} afresh whether to ask again for a flag that is already open */
export async function loadEditor(afresh) {
  const id = here("flag");
  if (open?.flag.id !== id) {
    // Removing a focused field would not tell it that it was left.
    if (pane.contains(document.activeElement)) pane.focus();
    open = undefined;
    fill(pane);
  } else if (!afresh) return;
  pane.hidden = !id;
  if (!id) return;
  const shown = open?.flag;
  const flag = await call("GET", `flags/${encodeURIComponent(id)}`).catch((error) => {
    if (error.status === 404 && id === here("flag")) go({ flag: "" }, "replaceState");
    throw error;
  });
  if (id !== here("flag") || open?.flag !== shown) return; // The user has moved on, or saved something newer.
  if (open) open.show(flag);
  else draw(flag);
}

export function closeEditor() {
  go({ flag: "" });
  focusRow();
}

export async function toggleDeleted() {
  if (!open) return;
  const { id, deleted } = open.flag;
  await setDeleted(id, !deleted);
  closeEditor();
  toast(deleted ? "Flag restored." : "Flag deleted.", async () => {
    await setDeleted(id, deleted);
    go({ flag: id });
  });
}

/** @param {string} id @param {boolean} deleted */
async function setDeleted(id, deleted) {
  await call("PATCH", `flags/${id}`, { deleted });
  announceChange();
}

/** @param {string} id */
function offerErasing(id) {
  openDialog("erase", async () => {
    await send("DELETE", `flags/${id}`);
    closeEditor();
    announceChange();
  });
}

/** @param {WholeFlag} flag */
function draw(flag) {
  const [saved, actions, links, history] = [
    h("span", { class: "muted", role: "status" }),
    h("span", { class: "row" }),
    h("p", { class: "row" }),
    h("div"),
  ];
  const form = findingForm(flag, (stored) => {
    fill(saved, "Saved");
    show(stored);
  });
  form.element.addEventListener("input", () => fill(saved));

  /** @param {WholeFlag} stored */
  function show(stored) {
    if (open?.show === show) open.flag = stored;
    form.show(stored);
    fill(history, historyOf(stored));
    const sources = stored.sources.map((url) => link(url, site(url)));
    fill(
      links,
      stored.review_url && link(stored.review_url, "Published check"),
      sources.length > 0 && "Sources:",
      sources,
    );
    redraw(
      actions,
      stored.deleted &&
        h(
          "button",
          { class: "quiet", "data-key": "erase", onclick: () => offerErasing(flag.id) },
          "Erase for good",
        ),
      h(
        "button",
        { class: "quiet", "data-key": "delete", onclick: toggleDeleted },
        stored.deleted ? "Restore" : "Delete",
      ),
    );
  }

  const close = h(
    "button",
    { class: "quiet", "aria-label": "Close", onclick: closeEditor },
    icon(ICONS.close),
  );
  const paragraphs = flag.text
    .split("\n")
    .filter(Boolean)
    .map((line) => h("p", { dir: "auto" }, line));
  fill(
    pane,
    h("div", { class: "row bar" }, saved, actions, close),
    h(
      "div",
      { class: "stack" },
      h("h2", { dir: "auto" }, flag.title || flag.url),
      h(
        "p",
        { class: "muted" },
        link(flag.url, site(flag.url)),
        flag.date && ` · published ${flag.date}`,
        ` · flagged by ${flag.mine ? "you" : signature(flag.author)} `,
        age(flag.created),
      ),
      flag.passage && h("blockquote", { dir: "auto" }, flag.passage),
      h("p", { class: "notice" }, "The model, going by the writing: ", h("b", {}, verdictWords(flag))),
      paragraphs.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, "The article as it was"),
          h("div", { class: "article stack" }, paragraphs),
        ),
      publishedChecks(() => open?.flag ?? flag),
      form.element,
      links,
      h("h3", {}, "History"),
      history,
    ),
  );
  pane.scrollTop = 0;
  open = { flag, show };
  show(flag);
  if (!byId("flags").checkVisibility()) pane.focus(); // On a narrow screen the editor takes the list's place.
}
