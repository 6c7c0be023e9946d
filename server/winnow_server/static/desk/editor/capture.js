/** What can't be edited: the page as it was, how Winnow assessed it, and colleagues' news. */

import { h, link } from "/extension/ui/dom.js";
import { newsOf } from "../news.js";
import { age, signature, site, verdictWords } from "../words.js";

/** @param {Api.WholeFlag} flag */
export function capture(flag) {
  const { url, date, passage, assessment, verdict, text } = flag;
  const paragraphs = text.split("\n").filter(Boolean);
  const news = newsOf(flag);
  return [
    h(
      "p",
      { class: "muted", id: "flagged-page" },
      url ? link(url, site(url)) : "No address",
      date && ` · published ${date}`,
      ` · flagged by ${flag.mine ? "you" : signature(flag.author)} `,
      age(flag.created),
    ),
    news.length > 0 &&
      h(
        "div",
        { class: "notice news" },
        h("b", {}, "Since you last looked"),
        news.map((line) => h("p", {}, line)),
      ),
    passage && h("blockquote", { dir: "auto" }, passage),
    verdict &&
      h(
        "div",
        { class: "notice" },
        assessment &&
          assessment.basis !== "writing" &&
          h("p", {}, "Assessment: ", h("b", {}, assessment.headline)),
        h("p", {}, "The model, going by the writing: ", h("b", {}, verdictWords(flag))),
      ),
    paragraphs.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, "The article as it was"),
        h(
          "div",
          { class: "article stack" },
          paragraphs.map((line) => h("p", { dir: "auto" }, line)),
        ),
      ),
  ];
}
