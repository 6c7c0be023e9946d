"""An article's text as people store it: with tags left in, or as Markdown."""

import html
import re

from winnow.article import Article

_BLOCKS = (*("p", "div", "br", "li", "tr", "blockquote", "section", "pre"), *(f"h{n}" for n in range(1, 7)))
_INLINE = ("a", "b", "i", "u", "em", "strong", "span", "font", "script", "figure", "ul", "td")
# Closing tags, and those that have none: prose about HTML may well name a <p>.
_TAG = re.compile(rf"</(?:{'|'.join(_BLOCKS + _INLINE)})>|<br\s*/?>|<img\s|^\s*<p[\s>]", re.IGNORECASE)
_PARAGRAPH_TAG = re.compile(r"<(?:p|br)[\s/>]", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,8});", re.IGNORECASE)
_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)[ \t]*\n(?=[\w-]+ ?[:=])(.*?)\n\1[ \t]*\n", re.DOTALL)
_TITLE_SETTING = re.compile(r"^title ?[:=](.+)", re.MULTILINE | re.IGNORECASE)
_TOP_HEADING = re.compile(r"\s*#{1,2} (.+)\n|\s*(.+)\n={3,}\n")


def without_markup(text: str) -> str:
    """The words of a text that came with its tags or entities, as exports and feeds have them."""
    if "<" not in text or not _TAG.search(text):
        return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)

    from winnow.extraction.parsing import keep_visible, parse, raw_text  # Slow to import, and rarely needed.

    # Where tags are only strewn in, as WordPress has them, line breaks still keep the paragraphs apart.
    is_html = text.lstrip().startswith("<") and _PARAGRAPH_TAG.search(text)
    root = parse(" ".join(text.split()) if is_html else text)
    keep_visible(root)
    for quotation in root.iter("blockquote"):
        words = " ".join(" ".join(quotation.itertext()).split()).strip('"“”')
        quotation.clear(keep_tail=True)
        quotation.text = f"“{words}”" if words else ""
    for block in root.iter(_BLOCKS):
        block.text, block.tail = f"\n{block.text or ''}", f"\n{block.tail or ''}"
    return "\n".join(line.strip() for line in raw_text(root).splitlines() if line.strip())


def written_article(text: str, markdown: bool = False) -> Article:
    """The headline and body of a text file or a paste. Front matter or a `#` heading shows Markdown."""
    title = ""
    if front_matter := _FRONT_MATTER.match(text):
        setting = _TITLE_SETTING.search(front_matter[2])
        title = setting[1].strip().strip("\"'") if setting else ""
        text = text[front_matter.end() :]
    if heading := _TOP_HEADING.match(text):
        title, text = heading[1] or heading[2], text[heading.end() :]
    if markdown or front_matter or heading:
        title, text = _rendered(title), _rendered(text).replace("\n", "\n\n")
    return Article(text.strip(), title) if title else Article.written(text)


def _rendered(markdown: str) -> str:
    from markdown_it import MarkdownIt

    return without_markup(MarkdownIt().render(markdown))
