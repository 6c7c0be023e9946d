"""The story: the text that belongs to the headline, however much else the page holds."""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from itertools import chain, groupby

from winnow.extraction.body import Body, find_body
from winnow.extraction.furniture import without_clutter, without_furniture
from winnow.extraction.headline import Headline, words
from winnow.extraction.lines import Line, length_of, prose_in
from winnow.extraction.metadata import Metadata
from winnow.extraction.parsing import Element
from winnow.extraction.roles import make_of
from winnow.extraction.second_opinion import SecondOpinion
from winnow.extraction.sifting import Sifted, Sifter

_ATTEMPTS = 5
_SHORTEST_STORY, _SHORT_STORY = 200, 400  # characters
_SLIGHT = 0.07  # A stray text with no more than this share of the story's length needs no second opinion.

# Tells a line in one region from the others, and finds it again in a wider one.
_Place = tuple[Element, str]


@dataclass(frozen=True, slots=True)
class Story:
    lines: list[Line]
    body: Body
    asides: list[str]
    """The prose of the boxes in it, such as disclaimers."""
    in_doubt: bool
    foreign: Set[Element] = frozenset()
    """The elements of the replies, teasers and the like that were set aside."""
    left_out: float = 0.0
    """How much of the body's text is not the story."""
    was_outweighed: bool = False
    """Whether replies, teasers or the like had to be set aside to find it."""
    is_list: bool = False
    """Whether the page has nothing but such items, as a front page or a forum has."""


def find_story(root: Element, headline: Headline, metadata: Metadata) -> Story:
    sifter = Sifter(headline, metadata)
    body = heaviest = find_body(root, headline.element, sifter.ignored)
    sifted = first = sifter.sift(body.element, body)
    for _ in range(_ATTEMPTS):
        if length_of(sifted.foreign) <= length_of(sifted.own):
            break
        sifter.ignore_foreign(sifted)
        body = find_body(root, headline.element, sifter.ignored)
        sifted = sifter.sift(body.element, body)

    if body is not heaviest and (prose_in(sifted.own) < _SHORTEST_STORY or not body.is_sound):
        items = without_clutter(first.region.lines, first.region, heaviest.core)
        return Story(without_furniture(items, first.region), heaviest, [], in_doubt=True, is_list=True)

    lines, in_doubt = _completed(sifted, body, sifter, root, headline.text)
    return Story(
        lines,
        body,
        asides=[line.text for line in sifted.clutter if line.is_prose],
        in_doubt=in_doubt or body.dwarfs_opening or _may_end_in_replies(lines),
        foreign=sifter.ignored | sifted.foreign_elements(),
        left_out=1 - length_of(sifted.own) / max(length_of(sifted.region.lines), 1),
        was_outweighed=body is not heaviest,
    )


def _completed(
    sifted: Sifted, body: Body, sifter: Sifter, root: Element, headline: str
) -> tuple[list[Line], bool]:
    """The body's lines with the story's other parts, and whether they are in doubt."""
    own, in_doubt = sifted.own, False
    around = sifted if body.surroundings is None else sifter.sift(body.surroundings, body)
    places = _places([own])
    places |= _places(run for run in _runs(around.own, places) if _continues(run, own))
    contested = _runs(around.own, places)
    is_doubtful = _is_doubtful(body, sifted, headline)
    if is_doubtful or sum(map(prose_in, contested)) > _SLIGHT * prose_in(own):
        opinion = SecondOpinion(root if is_doubtful else around.region.element)
        in_doubt = not opinion.keeps(own)
        if is_doubtful and (in_doubt or opinion.has_more_than(own)):
            around = sifter.sift(root, body)
            runs = _runs(around.own, places) + _runs(around.clutter, places)
            contested += [run for run in runs if sum(line.is_prose for line in run) > 1 or not own]
        places |= _places(filter(opinion.keeps, contested))
    return [line for line in around.region.lines if (line.block, line.text) in places], in_doubt


def _is_doubtful(body: Body, sifted: Sifted, headline: str) -> bool:
    length = prose_in(sifted.own)
    if not body.is_sound or body.share < 0.5 or length < _SHORT_STORY:
        return True
    if prose_in(line for line in sifted.clutter if line.block.tag == "p") > length / 2:
        return True
    stems = [word[:5] for word in words(headline) if len(word) > 3]
    opening = " ".join(line.text for line in sifted.own[:12]).lower()
    return len(stems) > 2 and not any(stem in opening for stem in stems)


def _places(runs: Iterable[list[Line]]) -> set[_Place]:
    return {(line.block, line.text) for line in chain.from_iterable(runs)}


def _runs(lines: list[Line], taken: set[_Place]) -> list[list[Line]]:
    """The other lines, in runs that share a container and have some prose."""
    return list(
        filter(prose_in, _by_container(line for line in lines if (line.block, line.text) not in taken))
    )


def _by_container(lines: Iterable[Line]) -> list[list[Line]]:
    return [list(run) for _, run in groupby(lines, key=lambda line: line.block.getparent())]


def _continues(run: list[Line], story: list[Line]) -> bool:
    """Whether a run is several paragraphs made like the story's, under no heading of their own."""
    makes = [make_of(line.block) for line in run if line.is_prose]
    known = {make_of(line.block) for line in story if line.is_prose and line.block.tag == "p"}
    return len(makes) > 1 and run[0].is_prose and known.issuperset(makes)


def _may_end_in_replies(lines: list[Line]) -> bool:
    """Whether a box of paragraphs gives way to a longer list of small boxes that have no marker."""
    opening, *rest = _by_container(line for line in lines if line.is_prose and line.quotation is None) or [[]]
    if len(opening) < 3 or len(rest) < 5 or any(len(run) > 2 for run in rest):
        return False
    box, other = opening[0].block.getparent(), rest[0][0].block.getparent()
    is_apart = box.getparent() is not other.getparent() and box not in other.iterancestors()
    return is_apart and sum(map(prose_in, rest)) > prose_in(opening)
