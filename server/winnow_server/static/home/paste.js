/** Checks pasted text, and draws the result with the extension's own panel. */

import { drawPanel } from "/extension/panel/panel.js";
import { byId, fill, withCode } from "/extension/ui/dom.js";
import { call, command, showRunning } from "./api.js";
import { reveal } from "./reveal.js";

const LINK = /^(https?:\/\/\S+|([\w-]+\.)+[a-z]{2,}(\/\S*)?)$/i;

const title = byId("title", HTMLInputElement);
const text = byId("text", HTMLTextAreaElement);
const address = byId("address", HTMLInputElement);
const fields = [text, title, address];
const placeholder = [...byId("result").children];
/** @type {Subject | undefined} */
let latest;
/** What the fields held before the sample took their place. */
let own = [""];

const values = () => fields.map((field) => field.value);

/** @param {string[]} contents */
function enter(contents) {
  fields.forEach((field, index) => (field.value = contents[index] ?? ""));
}

async function check() {
  const isLink = LINK.test(text.value.trim());
  if (isLink) address.value = text.value.trim();
  const why =
    "That is a link, and this page checks text. Open the link and press Winnow’s button, paste the " +
    `article here, or run \`${command()} check\` with the link in a terminal.`;
  fill(byId("paste-note"), isLink && withCode(why));

  const url = address.value.trim().replace(/^(?!https?:\/\/|$)/i, "https://") || undefined;
  const subject = (latest = { title: title.value.trim(), text: text.value, url });
  const { value: answer, problem } = await call("check", {
    ...subject,
    find_title: true,
    include_claims: true,
  });
  if (subject !== latest) return;
  // What is known of a link's page or site is still worth showing.
  if (isLink && answer?.assessment.outcome === "skipped") return fill(byId("result"), placeholder);
  const actions = {
    desk: new URL("/desk", location.href).href,
    home: new URL("/", location.href).href,
    command: command(),
    retry: check,
    reveal: (/** @type {string} */ passage) => reveal([text, title], passage),
    lookUp: (/** @type {string} */ claim) => call("factchecks/search", { text: claim }),
  };
  fill(byId("result"), drawPanel({ kind: "page", subject, answer, problem }, actions));
  byId("result").focus();
}

async function useSample() {
  const response = await fetch("/static/home/sample.html").catch(showRunning);
  if (!response) return byId("stopped").scrollIntoView();
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const [headline, ...paragraphs] = [...page.querySelectorAll("article h1, article p")].map((element) =>
    element.textContent.replace(/\s+/g, " ").trim(),
  );
  const sample = [paragraphs.join("\n\n"), headline, ""];
  if (values().some((value, index) => value && value !== sample[index])) {
    own = values();
    byId("undo").hidden = false;
  }
  enter(sample);
  await check();
}

function undoSample() {
  enter(own);
  latest = undefined;
  byId("undo").hidden = true;
  fill(byId("result"), placeholder);
  text.focus();
}

export function offerPasting() {
  byId("paste").addEventListener("submit", (event) => {
    event.preventDefault();
    check();
  });
  byId("sample").addEventListener("click", useSample);
  byId("undo").addEventListener("click", undoSample);
}
