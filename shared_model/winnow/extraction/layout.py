"""How a page is put together, in counts that the gate can weigh."""

import re
from collections import Counter
from itertools import islice

from winnow.extraction.lines import HEADINGS, length_of
from winnow.extraction.parsing import Element, raw_text
from winnow.extraction.story import Story
from winnow.gates.page.layout import Layout
from winnow.gates.page.walls import LONGEST_STUB

_COUNTED = ("a", "article", "time", "pre", "code", "button", "h2", "h3", "h4", "li", "tr")
_BYLINE_NAME = re.compile("byline|author", re.IGNORECASE)
_BYLINE_TEXT = re.compile(r"\s*(?:(?:[Ww]ritten|[Pp]osted) by|[Bb]y|BY)\b(?::?\s*$|:? [A-Z])")


def measure_layout(story: Story, nearby: list[Element]) -> Layout:
    body = story.body
    line = (body.element, *body.element.iterancestors())
    counted = [element for element in body.element.iterdescendants(_COUNTED) if element not in story.foreign]
    return Layout(
        tags=Counter(element.tag for element in counted),
        linked_headings=sum(_leads_away(element) for element in counted if element.tag in HEADINGS),
        leading_links=sum(_is_leading(element) for element in counted if element.tag == "a"),
        prose_share=body.share,
        pieces=body.pieces,
        in_article=any(element.tag == "article" for element in line),
        byline=any(map(_is_byline, nearby)),
        left_out=story.left_out,
        was_outweighed=story.was_outweighed,
        is_list=story.is_list,
        page_text=raw_text(line[-1]) if length_of(story.lines) <= LONGEST_STUB else "",
    )


def _leads_away(heading: Element) -> bool:
    links = (*islice(heading.iter("a"), 1), *islice(heading.iterancestors(), 3))
    return any(link.tag == "a" and not link.get("href", "#").startswith("#") for link in links)


def _is_leading(link: Element) -> bool:
    return (
        len(link.text or "") > 25 and link.getprevious() is None and not (link.getparent().text or "").strip()
    )


def _is_byline(element: Element) -> bool:
    return bool(_BYLINE_NAME.search(element.get("class", "")) or _BYLINE_TEXT.match(element.text or ""))
