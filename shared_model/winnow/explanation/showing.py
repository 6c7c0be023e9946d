"""From a cue to the words that show it, or to None where it does not mean what it seems to."""

from winnow.explanation.prose import Prose
from winnow.text.keys import key
from winnow.text.marks import COLUMN

CONTEXT = 3  # words
LONGEST_NAME = 5
SHORTEST_QUOTATION = 8

_SPOKEN = [COLUMN[mark] for mark in ("reporting", "double_quote")]
# Capitals stress these kinds of word. A noun in capitals is mostly an abbreviation or a label.
_STRESSED = [
    COLUMN[mark] for mark in ("stop", "adverb", "adjective", "past", "generalising", "positive", "negative")
]
_LABELS = set(map(key, ("aids", "cares", "exclusive", "here", "live", "more", "related", "today", "updated")))
_THE = key("the")
_INVERTIBLE = set(map(key, ("said", "says", "according")))


def as_it_is(prose: Prose, start: int, stop: int) -> str | None:
    return prose.example(start, stop)


def no_name(prose: Prose, start: int, stop: int) -> str | None:
    """Not "Black Friday" or "the Sunday Post"."""
    names = prose.document.names
    in_a_name = stop - start == 1 and names[start - 1 : stop + 1].any()
    return None if in_a_name else prose.example(start, stop)


def in_tone(prose: Prose, start: int, stop: int) -> str | None:
    """The writer's own choice of word: no part of a name or a title, nor of someone's extract."""
    document = prose.document
    capitalised = stop - start == 1 and document.has("capitalised")[start] and document.names[start]
    return None if capitalised or prose.may_be_anothers(start) else prose.example(start, stop)


def with_speaker(prose: Prose, start: int, stop: int) -> str | None:
    """ "Vale said", "said Ada Vale" or "according to the Harbour Trust"."""
    document = prose.document
    first, last = prose.around(start)
    names, before, after = document.names, start, stop
    if stop - start == 1:
        while before > max(first, start - LONGEST_NAME) and names[before - 1]:
            before -= 1
        if before < start:
            is_subject = before == first or not document.has("preposition")[before - 1]
            return prose.example(before, stop) if is_subject else None
        if document.has("word")[start - 1]:
            return None
    elif after < last and document.keys[after] == _THE:
        after += 1
    name_start = after
    while after < last and (names[after] or document.has("honorific")[after]):
        after += 1
    whole = (
        name_start < after <= name_start + LONGEST_NAME and not document.has("word")[after : after + 1].any()
    )
    return prose.example(start, after) if whole and document.keys[start] in _INVERTIBLE else None


def onward(prose: Prose, start: int, stop: int) -> str | None:
    """With the words that follow, in a sentence that is surely the writer's."""
    if not _surely_the_writers(prose, start):
        return None
    return prose.example(start, _past_small_words(prose, stop))


def in_headline(prose: Prose, start: int, stop: int) -> str | None:
    """With the words that follow, unless the headline reports someone's words."""
    if prose.document.marks[: prose.bounds[1], [*_SPOKEN, COLUMN["colon"]]].any():
        return None
    return prose.example(start, _past_small_words(prose, stop))


def backward(prose: Prose, start: int, stop: int) -> str | None:
    """A closing mark with the words before it, which are no name such as "Yahoo!"."""
    document = prose.document
    first = max(prose.around(start)[0], start - CONTEXT)
    while first < start and not document.has("word")[first:start].all():
        first += 1
    if first == start or not (document.headline[start] or _surely_the_writers(prose, start)):
        return None
    is_name = document.has("hidden")[start - 1] and not document.has("ends_sentence")[start]
    return (
        None
        if is_name or document.has("short")[start - 1] & document.names[start - 1]
        else prose.example(first, stop, with_mark=True)
    )


def trailing_off(prose: Prose, start: int, stop: int) -> str | None:
    """Dots at the very end only show that the text was cut short."""
    return backward(prose, start, stop) if stop < len(prose.document.keys) else None


def question(prose: Prose, start: int, stop: int) -> str | None:
    """Whole if it is short, and otherwise its opening."""
    if not _surely_the_writers(prose, start):
        return None
    first = prose.around(start)[0]
    return prose.example(first, stop, with_mark=True) or prose.example(
        first, min(_past_small_words(prose, first + CONTEXT), stop)
    )


def quotation(prose: Prose, start: int, stop: int) -> str | None:
    inside = prose.document.quoted[stop : stop + SHORTEST_QUOTATION]
    return (
        prose.example(stop, _past_small_words(prose, stop + CONTEXT))
        if inside.sum() == SHORTEST_QUOTATION
        else None
    )


def shouted(prose: Prose, start: int, stop: int) -> str | None:
    """A word stressed in the middle of a sentence, unlike a dateline, a label or a speaker's name."""
    document = prose.document
    if document.keys[start] in _LABELS or not document.marks[start, _STRESSED].any():
        return None
    first, last = prose.around(start)
    while stop < min(last, start + CONTEXT) and document.has("word")[stop] and _in_capitals(prose, stop):
        stop += 1
    if document.headline[start]:
        return prose.example(start, stop)
    amid = (
        document.has("lower")[first:start].any()
        and not document.has("capitalised")[stop : min(stop + 1, last)].any()
    )
    return prose.example(start, stop) if amid and not prose.may_be_anothers(start) else None


def _in_capitals(prose: Prose, place: int) -> bool:
    return prose.document.source.token(prose.document.places[place]).isupper()


def _surely_the_writers(prose: Prose, place: int) -> bool:
    """A stray quote mark or a verb of speech may mean that a quotation was missed."""
    first, last = prose.around(place)
    return not prose.document.marks[first:last, _SPOKEN].any() and not prose.may_be_anothers(place)


def _past_small_words(prose: Prose, stop: int) -> int:
    """Where a phrase that reaches `stop` may end without dangling."""
    has = prose.document.has
    last = min(prose.around(min(stop, prose.bounds[-1]) - 1)[1], stop + CONTEXT)
    for place in range(stop, last):
        if not has("word")[place]:
            return place
        if not has("stop")[place]:
            return place + 1
    return last
