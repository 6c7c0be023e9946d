"""From a cue to the words that show it, or to None where it does not mean what it seems to."""

import numpy as np

from winnow.explanation.prose import Prose
from winnow.text.keys import key

CONTEXT = 3  # words
SHORTEST_QUOTATION = 8
QUOTED_SHARE = 0.4

_SPEECH = ("reporting", "double_quote")
# Capitals stress these kinds of word. A noun in capitals is mostly an abbreviation or a label.
_STRESSED = ("stop", "adverb", "adjective", "past", "generalising", "positive", "negative")
_LABELS = {
    key(word)
    for word in (
        "aids",
        "cares",
        "corrected",
        "exclusive",
        "here",
        "live",
        "more",
        "related",
        "today",
        "updated",
    )
}
_BEFORE_A_SPEAKER = set(map(key, ("said", "says", "according")))


def as_it_is(prose: Prose, start: int, stop: int) -> str | None:
    return prose.example(start, stop)


def date(prose: Prose, start: int, stop: int) -> str | None:
    """Not "Black Friday" or "the Sunday Post"."""
    names = prose.marks["name"]
    in_a_name = (stop - start == 1 and names[start - 1]) or any(names[stop : stop + 1])
    return None if in_a_name else prose.example(start, stop)


def in_tone(prose: Prose, start: int, stop: int) -> str | None:
    """The writer's own choice of word: no part of a name, nor of someone's extract."""
    is_name = stop - start == 1 and prose.marks["capitalised"][start] and prose.marks["name"][start]
    return None if is_name or prose.may_be_anothers(start) else prose.example(start, stop)


def with_speaker(prose: Prose, start: int, stop: int) -> str | None:
    """As in "Vale said", "said Ada Vale" or "according to the Harbour Trust"."""
    marks, (first, last) = prose.marks, prose.around(start)
    names = marks["name"]
    if stop - start == 1 and marks["word"][start - 1]:
        before = start
        while before > first and names[before - 1]:
            before -= 1
        is_subject = before == first or not marks["preposition"][before - 1]
        return prose.example(before, stop) if before < start and is_subject else None

    name = after = stop + any(marks["article"][stop : stop + 1])
    while after < last and (names[after] or marks["honorific"][after]):
        after += 1
    is_whole = name < after and not any(marks["word"][after : after + 1])
    return (
        prose.example(start, after) if is_whole and prose.document.keys[start] in _BEFORE_A_SPEAKER else None
    )


def onward(prose: Prose, start: int, stop: int) -> str | None:
    """With the words that follow."""
    return prose.example(start, _phrase_end(prose, stop)) if _surely_the_writers(prose, start) else None


def backward(prose: Prose, start: int, stop: int) -> str | None:
    """A closing mark with the words before it, unless it is part of a name such as "Yahoo!"."""
    marks, first = prose.marks, start
    earliest = max(prose.around(start)[0], start - CONTEXT)
    while first > earliest and marks["word"][first - 1]:
        first -= 1
    goes_on = any(marks["lower"][stop : stop + 1])
    in_a_name = marks["name"][start - 1] and (goes_on or marks["short"][start - 1])
    if first == start or in_a_name or not _surely_the_writers(prose, start):
        return None
    return prose.example(first, stop, with_mark=True)


def trailing_off(prose: Prose, start: int, stop: int) -> str | None:
    """Dots at the very end only show that the text was cut short."""
    return backward(prose, start, stop) if stop < prose.bounds[-1] else None


def question(prose: Prose, start: int, stop: int) -> str | None:
    """Whole if it is short, and otherwise its end."""
    whole = prose.example(prose.around(start)[0], stop, with_mark=True)
    return whole if whole and _surely_the_writers(prose, start) else backward(prose, start, stop)


def quotation(prose: Prose, start: int, stop: int) -> str | None:
    """Its opening, in a text that is largely quotation."""
    if np.count_nonzero(prose.document.quoted) < QUOTED_SHARE * prose.bounds[-1]:
        return None
    is_long = sum(prose.marks["quoted"][stop : stop + SHORTEST_QUOTATION]) == SHORTEST_QUOTATION
    return prose.example(stop, _phrase_end(prose, stop + CONTEXT)) if is_long else None


def shouted(prose: Prose, start: int, stop: int) -> str | None:
    """Words stressed in the middle of a sentence, unlike a dateline, a label or a speaker's name."""
    document, marks, (first, last) = prose.document, prose.marks, prose.around(start)
    if document.keys[start] in _LABELS or not any(marks[kind][start] for kind in _STRESSED):
        return None
    while stop < min(last, start + CONTEXT) and document.source.token(document.places[stop]).isupper():
        stop += 1
    if start < prose.headline_end:
        return prose.example(start, stop)
    amid = any(marks["lower"][first:start]) and not any(marks["capitalised"][stop : min(stop + 1, last)])
    return prose.example(start, stop) if amid and not prose.may_be_anothers(start) else None


def _surely_the_writers(prose: Prose, place: int) -> bool:
    """A stray quote mark or a verb of speech may mean that a quotation was missed."""
    first, last = prose.around(place)
    return not any(any(prose.marks[mark][first:last]) for mark in _SPEECH) and not prose.may_be_anothers(
        place
    )


def _phrase_end(prose: Prose, stop: int) -> int:
    """Where a phrase that reaches `stop` may end without dangling."""
    last = min(prose.around(stop - 1)[1], stop + CONTEXT)
    for place in range(stop, last):
        if not prose.marks["word"][place]:
            return place
        if not prose.marks["stop"][place]:
            return place + 1
    return last
