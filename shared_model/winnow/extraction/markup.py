"""Reducing the body to the plainest markup: no clutter, attributes, wrappers or inline formatting."""

import re

from lxml import etree

from winnow.extraction.body import Body
from winnow.extraction.parsing import CONTAINERS, Element, remove
from winnow.extraction.roles import UNWANTED, role_of

_TABLE = {"table", "tr", "th", "td"}
_BREAKS = (CONTAINERS - _TABLE) | {"p", "br", "hr", "figure", "address", "details", "summary", "dt", "dd"}
_KEPT = _TABLE | {"a", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "li", "blockquote", "pre"}

_BLOCK_END = re.compile(r"</(?:h\d|ul|ol|table|blockquote|pre)>")
_BREAK_RUN = re.compile(r"</?p>(?:\s*+</?p>)*+")
# A line of text, with any links in it. Links that hold whole blocks are left to trafilatura.
_LINE_WITH_LINKS = re.compile(r">([^<]*+(?:<a>[^<]*+</a>[^<]*+)++)")
_LINK = re.compile(r"<a>([^<]*)</a>")
_LABEL = re.compile(r"\W*+(?:[\w'’]+ ){0,2}[\w'’]+ ?:\W*")


def simplify(body: Body, headline: Element | None) -> str:
    container = body.element
    unwanted, inline = [], set()
    for element in container.iterdescendants():
        tag = element.tag
        if element is headline or (role_of(element) in UNWANTED and element not in body.core):
            unwanted.append(element)
        elif tag in _BREAKS:
            element.tag = "p"
        elif tag not in _KEPT:
            inline.add(tag)
    remove(container, unwanted)
    etree.strip_tags(container, *inline)
    etree.strip_attributes(container, "{}*")
    container.tag = "p"
    markup = etree.tostring(container, encoding=str, method="html", with_tail=False)
    markup = _BREAK_RUN.sub("<p>", _BLOCK_END.sub(r"\g<0><p>", markup))
    return _LINE_WITH_LINKS.sub(_settle_links, markup)


def _settle_links(line: re.Match[str]) -> str:
    """Unwrap links within a sentence and drop "Read more: ..." lines. Doubtful links stay."""
    parts = _LINK.split(line[1])
    own, linked = "".join(parts[::2]).strip(), "".join(parts[1::2]).strip()
    if len(linked) > 20 and _LABEL.fullmatch(own):
        return ">"
    if not linked or len(own) > 20 or len(own) > len(linked) / 4 or own.endswith("."):
        return ">" + "".join(parts)
    return line[0]
