"""Where a story plainly starts under its headline, some of the page's other prose cannot belong to it."""

from collections.abc import Iterator

from winnow.extraction.parsing import Element
from winnow.extraction.roles import is_hidden, make_of
from winnow.extraction.survey import Box

_FEWEST_PARAGRAPHS = 3
_LEAST_PROSE = 400


def find_opening(boxes: list[Box]) -> Box | None:
    """The first box in good standing that has several paragraphs of its own."""
    for box in boxes:
        if box.standing >= 1 and box.own >= _LEAST_PROSE:
            paragraphs = {owner for owner, _ in box.texts if owner.tag == "p"}
            if len(paragraphs) >= _FEWEST_PARAGRAPHS:
                return box
    return None


def strays(boxes: list[Box], opening: Box) -> Iterator[Element]:
    """The boxes that are hidden, stand before the headline's, or have a headline of their own."""
    line = [opening]
    while line[-1].parent:
        line.append(line[-1].parent)
    beside = {box.parent: box for box in line if box.holds_headline}
    for box in boxes:
        own = beside.get(box.parent)
        if not box.total or box in line:
            continue
        is_other = own is not None and (box.is_above or _is_next_story(box.element, own.element))
        if is_other or (box.standing < 1 and is_hidden(box.element)):
            yield box.element


def _is_next_story(element: Element, own: Element) -> bool:
    is_alike = element.tag == "article" or make_of(element) == make_of(own)
    return is_alike and next(element.iter("h1"), None) is not None
