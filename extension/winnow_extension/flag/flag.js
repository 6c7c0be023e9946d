/** The flag window. Every button saves, so a flag takes one click here. */

import { RATING_TONES } from "../panel/looks.js";
import { label, problemWords } from "../panel/words.js";
import { settings } from "../settings.js";
import { ask } from "../ui/ask.js";
import { byId, fill, h, withCode } from "../ui/dom.js";
import { needsMending } from "./refusal.js";

const form = byId("form", HTMLFormElement);

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/**
 * @param {string} name
 * @param {RegExp} separator
 */
const items = (name, separator) =>
  field(name)
    .value.split(separator)
    .map((item) => item.trim())
    .filter(Boolean);

/** The first button, which Enter presses, keeps a rating that was already chosen. @param {FlagToSend} flag */
function offerRatings({ rating, verdict_wrong }) {
  const unrated = verdict_wrong ? "Save my disagreement" : "Save as “to check”";
  byId("save", HTMLButtonElement).value = rating ?? "";
  fill(byId("save"), rating ? `Save, rated ${label(rating)}` : unrated);
  fill(
    byId("ratings"),
    Object.entries(RATING_TONES).map(([value, tone]) =>
      h("button", { value, "data-tone": tone }, label(value)),
    ),
    rating && h("button", { value: "" }, "No rating"),
  );
}

/** @param {Draft} draft */
function show({ flag, problem, incognito }) {
  const heading = flag.passage ? "Flag this passage" : "Flag this page";
  fill(byId("heading"), flag.verdict_wrong ? "This verdict is wrong" : heading);
  fill(byId("title"), flag.title);
  fill(byId("address"), flag.url);
  fill(byId("passage"), flag.passage);
  byId("passage").hidden = !flag.passage;
  byId("private").hidden = !incognito;
  offerRatings(flag);

  const { note, claim, claimant, review_url, sources, tags } = flag;
  const values = { note, claim, claimant, review_url, sources: sources?.join("\n"), tags: tags?.join(", ") };
  for (const [name, value] of Object.entries(values)) field(name).value = value ?? "";

  form.hidden = false;
  field("note").focus();
  if (problem && needsMending(problem)) askToMend(problem);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    save(flag, /** @type {HTMLButtonElement} */ (event.submitter).value || null);
  });
}

/**
 * @param {FlagToSend} begun
 * @param {string | null} rating
 */
async function save(begun, rating) {
  begun.created ??= new Date().toISOString();
  const flag = {
    ...begun,
    rating,
    note: field("note").value,
    claim: field("claim").value,
    claimant: field("claimant").value || undefined,
    review_url: field("review_url").value,
    sources: items("sources", /\n/),
    tags: items("tags", /,/),
  };
  form.inert = true;
  const { value, problem } = await ask("saveFlag", { flag });
  form.inert = false;
  offerRatings(flag);
  if (!problem) confirmSaved(/** @type {{notice: string | null}} */ (value).notice);
  else if (needsMending(problem)) askToMend(problem);
  else explainDraft(problem);
}

/** @param {string | null} notice */
function confirmSaved(notice) {
  if (notice) return endWith(`Saved to your desk. ${notice}`);
  form.hidden = true;
  fill(byId("outcome"), h("p", { class: "notice", "data-tone": "good" }, "Saved to your desk."));
  setTimeout(() => window.close(), 600);
}

/** The server names the field at fault first, in backticks. @param {Problem} problem */
function askToMend({ detail }) {
  const [opening = "", name = ""] = detail.match(/^`(\w+)\S*`: /) ?? [];
  byId("more", HTMLDetailsElement).open = true;
  fill(byId("mend"), withCode(detail.slice(opening.length)));
  field(name)?.focus();
}

/** @param {Problem} problem */
async function explainDraft(problem) {
  const { command } = await settings();
  const unpaired = `This browser is not paired yet. Run \`${command} open\` and press “Pair the extension”.`;
  endWith(
    problem.status === 401 ? unpaired : problemWords(problem),
    h("p", {}, h("strong", {}, "Your flag is kept as a draft."), " Winnow will save it as soon as it can."),
  );
}

/**
 * The window stays open until this has been read.
 * @param {string} warning
 * @param {HTMLElement[]} more
 */
function endWith(warning, ...more) {
  const close = h("button", { class: "primary", onclick: () => window.close() }, "Close");
  form.hidden = true;
  fill(byId("outcome"), h("p", { class: "notice", "data-tone": "warn" }, withCode(warning)), more, close);
  close.focus();
}

const draft = await ask("handoff", { id: location.hash.slice(1) });
if (draft && "flag" in draft) show(draft);
else window.close();
