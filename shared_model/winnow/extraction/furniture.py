"""What stands among a story's paragraphs without being one: named clutter, captions, labels and links."""

import re
from collections import Counter
from collections.abc import Set
from itertools import dropwhile, takewhile

from winnow.extraction.lines import STOPS, Line, prose_in
from winnow.extraction.parsing import Element
from winnow.extraction.region import Region
from winnow.extraction.roles import Role, make_of, role_of

_FURNITURE = re.compile(
    r"\W*(?:advert(?:isement)?|sponsored|(?:story|article) continues below.*|share(?: this\b.*)?|tags)\W*"
    r"|(?:photo(?:graph)?|image|picture)(?: credit)?: .*|\W+",
    re.IGNORECASE,
)
_LABEL = re.compile(r"\W*+(?:[\w'’]+ ){0,2}[\w'’]+ ?[:|]")
_LONGEST_FURNITURE = 60
_LONGEST_CAPTION = 300
_LEAST_SWALLOWED = 150


def without_clutter(lines: list[Line], region: Region, core: Set[Element]) -> list[Line]:
    kept: list[Line] = []
    is_story: dict[Element, bool] = {}
    last_plain = next((line for line in reversed(lines) if line.is_prose and line.clutter is None), None)
    past_the_end = False
    for line in lines:
        box = line.clutter
        if box is not None and box not in is_story and line.is_prose:
            is_story[box] = box in core or (past_the_end and _was_left_open(box, line, region, kept))
        if box is None or is_story.get(box):
            kept.append(line)
        past_the_end |= line is last_plain
    return kept


def _was_left_open(box: Element, first: Line, region: Region, story: list[Line]) -> bool:
    """Whether a box at the story's end has swallowed the rest of it, from the `first` line on."""
    before = next(line for line in reversed(story) if line.is_prose)
    rest = [line for line in region.held.get(box, ()) if line.is_prose and line.style == first.style]
    if role_of(box) is not Role.CLUTTER or len(rest) < 2 or prose_in(rest) < _LEAST_SWALLOWED:
        return False
    story_box = before.block.getparent()
    if len(region.held.get(story_box, ())) == 1 and first.style == before.style:  # Each has its own wrapper.
        return box.getparent() in region.boxes(before)
    is_one_run = len({line.block.getparent() for line in rest}) == 1
    return is_one_run and story_box in region.boxes(first) and make_of(first.block) == make_of(before.block)


def _usual_style(lines: list[Line]) -> object:
    weights: Counter[object] = Counter()
    for line in lines:
        if line.is_prose and line.quotation is None:
            weights[line.style] += len(line.text)
    return max(weights, key=weights.__getitem__, default=None)


def without_furniture(lines: list[Line], region: Region) -> list[Line]:
    usual = _usual_style(lines)
    if usual is None:
        return [line for line in lines if not _is_furniture(line)]
    kept: list[Line] = []
    unusual = set()
    for line in lines:
        if _is_furniture(line):
            if line.is_link and kept and _introduces(kept[-1], line, region):
                kept.pop()
            continue
        if line.quotation is None and line.block.tag != "li" and line.style != usual:
            if _is_inset(line, region):
                continue
            unusual.add(line)
        kept.append(line)

    def is_margin(line: Line) -> bool:
        return line in unusual and not line.is_prose and len(region.held[line.block]) < 4

    def is_preamble(line: Line) -> bool:
        return is_margin(line) or (line in unusual and _is_summary(line, region))

    kept = list(dropwhile(is_preamble, kept))
    return list(dropwhile(is_margin, reversed(kept)))[::-1]


def _introduces(label: Line, link: Line, region: Region) -> bool:
    """Whether a line is the heading of a box of links."""
    box = label.block.getparent()
    is_label = len(label.text) <= _LONGEST_FURNITURE and (label.is_heading or label.text.endswith(":"))
    return is_label and (region.held.get(box, [])[:2] == [label, link] or label.text.endswith(":"))


def _is_summary(line: Line, region: Region) -> bool:
    boxes = takewhile(lambda box: len(region.held[box]) < 8 and box is not region.element, region.boxes(line))
    return any(box.tag == "header" or role_of(box) is Role.SUMMARY for box in boxes)


def _is_inset(line: Line, region: Region) -> bool:
    """Whether a line is a caption or a widget's label, in a small box of its own."""
    if line.is_heading:
        return False
    box = line.block
    for outer in region.boxes(line):
        held = region.held[outer]
        if len(held) > 8 or any(other.is_prose and other is not line for other in held):
            break
        box = outer
    if box.tag == "p" or len(line.text) > _LONGEST_CAPTION or len(region.held[box]) > 8:
        return False
    if not line.is_prose and not line.text.endswith(STOPS):
        return True
    return next(box.iter("img", "video", "iframe", "button", "input"), None) is not None


def _is_furniture(line: Line) -> bool:
    text = line.text
    if line.linked and line.quotation is None:
        label = _LABEL.match(text)
        if label and line.linked > 20 and len(text) - line.linked - label.end() < 5:
            return True
        is_listed_link = line.block.tag == "li" and line.linked > len(text) / 2
        if (line.is_link or is_listed_link) and not text.endswith("."):
            return True
    return len(text) <= _LONGEST_FURNITURE and _FURNITURE.fullmatch(text) is not None
