/** Checks pasted text, and draws the result with the extension's own panel. */

import { drawPanel } from "/extension/panel/panel.js";
import { byId, fill } from "/extension/ui/dom.js";
import { call } from "./api.js";

const title = byId("title", HTMLInputElement);
const text = byId("text", HTMLTextAreaElement);
/** @type {Subject | undefined} */
let latest;

async function check() {
  const subject = (latest = { title: title.value, text: text.value });
  const { value: answer, problem } = await call("check", subject);
  if (subject !== latest) return;
  const actions = { desk: new URL("/desk", location.href).href, retry: check, reveal };
  fill(
    byId("result"),
    drawPanel({ kind: "page", subject, answer, problem }, actions, answer && call("evidence", subject)),
  );
  byId("result").focus();
}

/** @param {string} passage */
function reveal(passage) {
  for (const field of [text, title]) {
    const start = field.value.indexOf(passage);
    if (start < 0) continue;
    field.setSelectionRange(start, start + passage.length);
    return field.focus();
  }
}

async function useSample() {
  const html = await (await fetch("/static/home/sample.html")).text();
  const sample = new DOMParser().parseFromString(html, "text/html");
  const [headline, ...paragraphs] = [...sample.querySelectorAll("article h1, article p")].map((element) =>
    element.textContent.replace(/\s+/g, " ").trim(),
  );
  title.value = headline;
  text.value = paragraphs.join("\n\n");
  await check();
}

export function offerPasting() {
  byId("paste").addEventListener("submit", (event) => {
    event.preventDefault();
    check();
  });
  byId("sample").addEventListener("click", useSample);
}
