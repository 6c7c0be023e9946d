"""Finding the element that holds the article's body.

A template lays out every paragraph of a story alike, however many wrappers and adverts divide them. So
the page's prose is grouped by its path of tags and classes, and the heaviest group is the body.
"""

from collections import defaultdict
from collections.abc import Set
from dataclasses import dataclass

from winnow.extraction.opening import find_opening, strays
from winnow.extraction.parsing import Element
from winnow.extraction.roles import Role
from winnow.extraction.survey import Box, survey

# The body widens to an ancestor that holds this much more prose, or this much as its own paragraphs.
_MORE = 1.3
_MORE_WITH_HEADLINE = 1.5
_OWN = 0.1
_SOUND = 0.3
_SLIGHT = 0.1  # Strays with less than this share of the opening's prose cannot sway the choice.
_DWARFS = 2


@dataclass(frozen=True, slots=True)
class Body:
    element: Element
    core: frozenset[Element] = frozenset()
    """The elements that hold so much of the body that they cannot be clutter, whatever their names."""
    share: float = 0.0
    """How much of the page's prose is in the body."""
    pieces: int = 0
    """How many like containers its paragraphs are spread over."""
    is_sound: bool = False
    """Whether it lies where a story should, and is not named like clutter."""
    surroundings: Element | None = None
    """An element around it with other prose that may be more of the story."""
    small_print: tuple[Element, ...] = ()
    """The footers and disclaimers that were passed over."""
    strays: frozenset[Element] = frozenset()
    """The boxes that cannot be the story, given where it opens."""
    dwarfs_opening: bool = False
    """Whether the paragraphs under the headline are laid out otherwise, and are far fewer."""


def find_body(root: Element, headline: Element | None, ignored: Set[Element]) -> Body:
    boxes, small_print = survey(root, headline, ignored)
    if not boxes[0].total:
        return Body(root)
    opening = find_opening(boxes) if headline is not None else None
    astray = set(strays(boxes, opening)) if opening else set()
    if opening and sum(box.total for box in boxes if box.element in astray) > _SLIGHT * opening.total:
        boxes, _ = survey(root, headline, {*ignored, *astray})
        opening = find_opening(boxes)
    groups = defaultdict(list)
    for box in boxes:
        if box.own:
            groups[box.path].append(box)
    pieces = max(groups.values(), key=lambda group: sum(box.own for box in group))

    held = defaultdict(float, {box: box.own for box in pieces})
    for box in reversed(boxes):
        if box.parent and box in held:
            held[box.parent] += held[box]
    whole = held[boxes[0]]
    chosen = _widen(next(box for box in reversed(boxes) if held[box] >= 0.95 * whole))
    core = {box.element for box in held if held[box] > 0.3 * whole} | _usual_paragraphs(pieces)
    return Body(
        chosen.element,
        core=frozenset(core),
        share=chosen.total / boxes[0].total,
        pieces=len(pieces),
        is_sound=max(box.standing for box in pieces) > _SOUND,
        surroundings=_surroundings(chosen),
        small_print=tuple(small_print),
        strays=frozenset(astray),
        dwarfs_opening=opening is not None and opening not in pieces and whole > _DWARFS * opening.total,
    )


def _surroundings(chosen: Box) -> Element | None:
    """The outermost ancestor that adds much prose, going one step past the headline's at most."""
    found, box, past_headline = None, chosen, False
    while box.parent and not past_headline:
        added = box.parent.total - box.total
        if added:
            past_headline = box.holds_headline
            if added > (0.25 if past_headline else 0.07) * chosen.total:
                found = box.parent.element
        box = box.parent
    return found


def _widen(chosen: Box) -> Box:
    """Take in the rest of a story laid out in more than one way, going no higher than its headline."""
    box = chosen
    while box.parent and not box.holds_headline:
        box = box.parent
        is_story = not box.holds_headline or box.role is Role.BODY or box.element.tag == "article"
        more = _MORE_WITH_HEADLINE if box.holds_headline else _MORE
        if is_story and (box.total > more * chosen.total or box.own > _OWN * chosen.total):
            chosen = box
    return chosen


def _usual_paragraphs(pieces: list[Box]) -> set[Element]:
    """The elements of the class that carries most of the body's text."""
    weights: defaultdict[str | None, float] = defaultdict(float)
    members = defaultdict(set)
    for box in pieces:
        for owner, weight in box.texts:
            name = owner.get("class")
            weights[name] += weight
            members[name].add(owner)
    usual = max(weights, key=weights.__getitem__)
    return members[usual] if usual else set()
