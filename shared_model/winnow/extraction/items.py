"""Lists of like items beside a story: readers' replies, teasers, feeds and the rows of tables.

Their names differ from site to site. What gives them away is that each has a little prose and the same
kind of marker: a link to another page, a time, a name or a Reply button.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Set
from enum import Enum, auto
from itertools import pairwise
from math import inf

from winnow.extraction.lines import Line, length_of, prose_in
from winnow.extraction.parsing import Element
from winnow.extraction.region import Region
from winnow.extraction.roles import make_of
from winnow.extraction.survey import CUT_SHORT

_FEWEST_ITEMS = 3
_LONGEST_MARKER = 80
_LONGEST_TEASER = _LONGEST_CELL = 600

_REPLY = re.compile(
    r"[\W\d]*(?:reply|respond|(?:up|down)vote|likes?|report(?: abuse)?|flag|permalink|log in to reply)"
    r"(?:[\W\d].{0,30})?$|.{1,40} (?:says|replied|wrote):$",
    re.IGNORECASE,
)
_TIME = re.compile(
    r"\b(?:(?:\d+ ?[a-z]{1,7}|an? \w+) ago\b|\d\d?:\d\d|\d\d?[.:]\d\d ?[ap]m|yesterday|just now|\d+ ?[hmd]$"
    r"|\d+[/.-]\d+[/.-]\d+|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? (?:\d\d?, )?\d{4})",
    re.IGNORECASE,
)
_OPENS_WITH_TIME = re.compile(r"\W?\d\d?:\d\d|\d+ ?[a-z]{1,7} ago\b")
_NAME = re.compile(r"@?[^\W\d][\w.'’-]*(?:,? [A-Z\d][\w.'’-]*){0,2}:?")
_PICTURE = re.compile(r"\.(?:jpe?g|png|gif|webp|avif)\b", re.IGNORECASE)


class Marker(Enum):
    REPLY = auto()
    TEASER = auto()
    LINK = auto()  # to another site
    TIME = auto()
    NAME = auto()
    HEADLINE = auto()


# Characters in an item if its list stands apart and the marker opens it; and otherwise, as in a listicle.
_MOST_PROSE = {
    Marker.REPLY: (5_000, 5_000),
    Marker.TEASER: (1_200, _LONGEST_TEASER),
    Marker.LINK: (400, 0),
    Marker.TIME: (2_500, 1_200),
    Marker.NAME: (600, 600),
}


def listed_items(region: Region, wanted: Set[Marker], site: str) -> Iterator[Line]:
    """The lines of the items that have one of the `wanted` markers."""
    with_prose = {box for line in region.lines if line.is_prose for box in region.boxes(line)}
    opening = next((line for line in region.lines if line.is_prose), None)
    marked: defaultdict[tuple[Marker, Element], list[Line]] = defaultdict(list)
    for line in region.lines:
        if line.link is not None and _is_card(line.link, region):
            yield line
        if (marker := _marker(line, site)) in wanted:
            boxes = region.boxes(line)[1:] if line.is_prose else region.boxes(line)
            wrapper = next(filter(with_prose.__contains__, boxes), None)
            if marker and wrapper is not None:
                marked[marker, wrapper].append(line)

    alike: defaultdict[tuple[Marker, tuple[str, str]], dict[Element, Line]] = defaultdict(dict)
    for (marker, wrapper), markers in marked.items():
        held, first = region.held[wrapper], markers[0]
        if len(markers) >= _FEWEST_ITEMS and (rest := _unwrapped_items(marker, markers, held)):
            yield from rest
        elif _fits(marker, first, wrapper, region):
            alike[marker, make_of(wrapper)][wrapper] = first
    boxes_made = Counter((box.getparent(), make_of(box)) for box in with_prose if alike)
    for (marker, make), items in alike.items():
        lines = [line for wrapper in items for line in region.held[wrapper]]
        fewest = _fewest(marker, list(items.values()), follow_prose=opening not in lines)
        parents = {item.getparent() for item in items}
        unmarked = sum(boxes_made[parent, make] for parent in parents) - len(items)
        # One such box may be the story's. If many have no marker, they all are.
        if len(items) >= max(fewest, 4 * (unmarked - 1)):
            yield from lines


def _fits(marker: Marker, first: Line, wrapper: Element, region: Region) -> bool:
    """Whether a wrapper, in which this is the `first` such marker, has the shape of an item."""
    held = region.held[wrapper]
    if len(held) == len(region.lines):
        return False
    if marker is Marker.HEADLINE:
        return wrapper.tag == "article" and first in held[:2]
    apart, among = _MOST_PROSE[marker]
    in_article = next(wrapper.iterancestors("article"), None) is not None
    is_within = in_article or wrapper.getparent() in region.with_paragraphs
    most = apart if first is held[0] and not is_within else among
    return prose_in(held) <= most and (marker is not Marker.NAME or first is held[0])


def _fewest(marker: Marker, markers: list[Line], *, follow_prose: bool) -> float:
    """How many items make a list."""
    if marker in (Marker.TEASER, Marker.REPLY) and all(line.is_heading for line in markers):
        return 1
    if marker is Marker.HEADLINE and follow_prose:
        return 1
    if marker is Marker.NAME and len({line.text for line in markers}) < _FEWEST_ITEMS:
        return inf  # An interview.
    return 2 if marker is Marker.REPLY else _FEWEST_ITEMS


def _marker(line: Line, site: str) -> Marker | None:
    text = line.text
    if line.quotation is not None:
        return None
    if line.is_prose:
        if text.endswith(CUT_SHORT) or _opens_with_title(line, site) or _follows_linked_picture(line, site):
            return Marker.TEASER
        return Marker.TIME if _OPENS_WITH_TIME.match(text) else None
    if len(text) <= _LONGEST_MARKER and _REPLY.match(text):
        # "Dave says:" signs a reply, but as a paragraph it leads into a quotation. "Reply" is no heading.
        is_the_storys = line.block.tag == "p" if text.endswith(":") else line.is_heading
        return None if is_the_storys else Marker.REPLY
    if line.is_link and _leads_within(line.link, site):
        return Marker.TEASER
    if line.is_link and line.link is not None and "//" in line.link.get("href", ""):
        return Marker.LINK
    if len(text) <= _LONGEST_MARKER and not text.endswith(".") and _TIME.search(text):
        return Marker.TIME
    is_label = line.clutter is not None or line.block.tag in ("h1", "h2", "h3") or text == "Advertisement"
    if not is_label and _NAME.fullmatch(text):
        return Marker.NAME
    return Marker.HEADLINE if line.is_heading else None


def _leads_within(link: Element | None, site: str) -> bool:
    """Whether a link leads to another page of the site. A listicle's lead to other sites, or to its items."""
    address = "#top" if link is None else link.get("href", "")
    return site in address if "//" in address else address == "#" or not address.startswith("#")


def _opens_with_title(line: Line, site: str) -> bool:
    rest = line.text[line.linked :].lstrip(" :–—-|")
    return line.linked > 15 and rest[:1].isupper() and _leads_within(line.link, site)


def _follows_linked_picture(line: Line, site: str) -> bool:
    link = line.block.getprevious()
    return (
        link is not None
        and link.tag == "a"
        and _leads_within(link, site)
        and not _PICTURE.search(link.get("href", ""))
    )


def _is_card(link: Element, region: Region) -> bool:
    """Whether a link holds whole blocks, and is not merely left open."""
    held = region.held.get(link, ())
    return 0 < len(held) < 10 and length_of(held) < _LONGEST_TEASER


def _unwrapped_items(marker: Marker, markers: list[Line], lines: list[Line]) -> list[Line]:
    """Items that follow each other to the end of one wrapper, which may open with the story."""
    if marker in (Marker.HEADLINE, Marker.LINK):
        return []
    if marker is Marker.NAME:  # Within a story, or coming round again, names are subheadings or speakers.
        names = {line.text for line in markers}
        if markers[0] is not lines[0] or len(names) < max(_FEWEST_ITEMS, len(markers) / 2):
            return []
    places = {line: place for place, line in enumerate(lines)}
    edges = [*(places[line] for line in markers), len(lines)]
    most = 1 if marker in (Marker.TEASER, Marker.NAME) else 3
    first, items, longer = len(lines), 0, 0
    for start, stop in reversed(list(pairwise(edges))):
        prose = sum(line.is_prose and line.quotation is None for line in lines[start:stop])
        longer += prose > most
        if prose > 2 * most or longer > 1 + items / 4:
            break
        if prose:
            first, items = start, items + 1
    return lines[first:] if items - longer >= _FEWEST_ITEMS else []


def table_rows(region: Region) -> Iterator[Line]:
    """The lines of tables of data. A table that lays out a page has a story's worth of text in one cell."""
    for table, lines in region.held.items():
        if table.tag == "table":
            rows = [row for row in table.xpath("tr | */tr") if row in region.held]
            cells = [region.held[cell] for row in rows for cell in row if cell in region.held]
            if len(cells) > len(rows) > 1 and max(map(prose_in, cells)) < _LONGEST_CELL:
                yield from lines
