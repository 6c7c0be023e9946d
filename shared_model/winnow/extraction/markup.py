"""Reducing the body to the plainest markup: no clutter, attributes, wrappers or inline formatting."""

import re

from lxml import etree

from winnow.extraction.body import Body
from winnow.extraction.parsing import CONTAINERS, Element, text_of
from winnow.extraction.roles import UNWANTED, role_of

_KEPT = {"h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "li", "blockquote", "pre", "table", "tr", "th", "td"}
_BLOCKS = CONTAINERS | _KEPT | {"p", "br", "hr", "figure", "address", "details", "summary", "dt", "dd"}
# trafilatura loses what follows deep nesting and is slow on vast tables: such a body keeps nothing to sift.
_UNWIELDY = etree.XPath(f"{'*/' * 60}* or descendant::tr[500]", regexp=False)
_LONGEST_TEASER = 600

_BLOCK_END = re.compile(r"</(?:h\d|ul|ol|table|blockquote|pre)>")
_BREAK_RUN = re.compile(r"</?p>(?:\s*+</?p>)*+")
# A line of text, with any links in it.
_LINE_WITH_LINKS = re.compile(r">([^<]*+(?:<a>[^<]*+</a>[^<]*+)++)")
_LINK = re.compile(r"<a>([^<]*)</a>")
_LABEL = re.compile(r"\W*+(?:[\w'’]+ ){0,2}[\w'’]+ ?:\W*")


def simplify(body: Body, headline: Element | None) -> str:
    """The body as flat paragraphs, with only its headings, lists, quotations, tables and lone links."""
    container = body.element
    kept = () if _UNWIELDY(container) else _KEPT
    unwanted, inline = [], set()
    for element in container.iterdescendants():
        tag = element.tag
        if element is headline or (role_of(element) in UNWANTED and element not in body.core):
            unwanted.append(element)
        elif tag == "a":
            if len(element) and _is_teaser(element):
                unwanted.append(element)
        elif tag in kept:
            continue
        elif tag in _BLOCKS or ("-" in tag and _stands_alone(element)):
            element.tag = "p"
        else:
            inline.add(tag)
    for element in unwanted:
        element.tag = "unwanted"
    etree.strip_elements(container, "unwanted", with_tail=False)
    etree.strip_tags(container, *inline, *(() if kept else ("a",)))
    etree.strip_attributes(container, "{}*")
    container.tag = "p"
    markup = etree.tostring(container, encoding=str, method="html", with_tail=False)
    markup = _BREAK_RUN.sub("<p>", _BLOCK_END.sub(r"\g<0><p>", markup))
    return _LINE_WITH_LINKS.sub(_settle_links, markup)


def _is_teaser(link: Element) -> bool:
    """Whether a link holds whole blocks, and is not merely left open."""
    has_blocks = any(child.tag in _BLOCKS for child in link)
    return has_blocks and "href" in link.attrib and len(text_of(link)) < _LONGEST_TEASER


def _stands_alone(element: Element) -> bool:
    """Whether a custom element, which may be inline or a block, has no text running up to it or after it."""
    previous = element.getprevious()
    before = element.getparent().text if previous is None else previous.tail
    return not f"{before or ''}{element.tail or ''}".strip()


def _settle_links(line: re.Match[str]) -> str:
    """Unwrap links within a sentence and drop "Read more: ..." lines. Doubtful links stay."""
    parts = _LINK.split(line[1])
    own, linked = "".join(parts[::2]).strip(), "".join(parts[1::2]).strip()
    if len(linked) > 20 and _LABEL.fullmatch(own):
        return ">"
    if not linked or len(own) > 20 or len(own) > len(linked) / 4 or own.endswith("."):
        return ">" + "".join(parts)
    return line[0]
