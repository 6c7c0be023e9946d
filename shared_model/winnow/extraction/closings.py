"""Headings such as "27 responses" and "More stories", under which the page is no longer the story."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile

from winnow.extraction.lines import HEADINGS, Line
from winnow.extraction.parsing import Element, text_of
from winnow.extraction.region import Region

_LONGEST_HEADING = 50
_REPLIES = re.compile(
    r"\W*(?:\d[\d,]* (?:comments?|responses?|repl(?:y|ies)|thoughts?|reactions)\b.*"
    r"|(?:comments|replies|responses|discussion) ?\(\d+\)"
    r"|(?:(?:top|latest|all|your|readers?['’]?s?['’]?) )?(?:comments|replies)|readers?['’]?s?['’]? "
    r"(?:responses|views|reactions|respond|react)"
    r"|(?:leave|post|add) an? (?:reply|comment)|have your say|your (?:views|say)|join the "
    r"(?:conversation|discussion|debate)"
    r"|what (?:our )?(?:readers|you) (?:are saying|say|said|think))\W*",
    re.IGNORECASE,
)
_ELSEWHERE = re.compile(
    r"\W*(?:(?:related|more|other|top|latest|popular|recommended|trending|similar|recent)"
    r"(?: (?:stories|articles?|news|posts|content|coverage|links|headlines|reading|videos|now|for you))?"
    r"|more (?:from|on|in|like) .*|most (?:read|popular|viewed)|read (?:more|next|also)|(?:see|read) also"
    r"|also read|up next"
    r"|you (?:may|might) (?:also )?(?:like|enjoy)|don['’]t miss|in other news|editor['’]?s['’]? picks|about "
    r"the authors?)\W*",
    re.IGNORECASE,
)


def under_closing_headings(region: Region) -> Iterator[Line]:
    if _lies_under_one(region.element):
        yield from region.lines
        return
    has_begun = False
    for place, line in enumerate(region.lines):
        if line.is_prose:
            has_begun |= line.clutter is None
        elif len(line.text) > _LONGEST_HEADING or line.clutter is not None:
            continue
        elif line.is_heading and (has_begun or not place) and _REPLIES.fullmatch(line.text):
            yield from region.lines[place:]
            return
        elif _ELSEWHERE.fullmatch(line.text):
            yield from _section(line, region)


def _section(heading: Line, region: Region) -> list[Line]:
    """A heading with the box that it opens, or else with the box that follows it."""
    opened = list(takewhile(lambda box: region.held[box][0] is heading, region.boxes(heading)))
    if not opened:
        return [heading]
    box = opened[-1]
    if len(region.held[box]) == 1:
        box = box.getnext()
        return [heading] if box is None or box.tag == "p" else [heading, *region.held.get(box, ())]
    # If it was left open, the story goes on in the box's own paragraphs.
    loose = {line for line in region.held[box] if line.is_prose and line.block.getparent() is box}
    return [line for line in region.held[box] if len(loose) < 2 or line not in loose]


def _lies_under_one(element: Element) -> bool:
    for box in (element, *islice(element.iterancestors(), 2)):
        above = box.getprevious()
        if above is not None and (above.tag in HEADINGS or above.tag == "header"):
            text = text_of(above)
            return len(text) <= _LONGEST_HEADING and bool(
                _REPLIES.fullmatch(text) or _ELSEWHERE.fullmatch(text)
            )
    return False
