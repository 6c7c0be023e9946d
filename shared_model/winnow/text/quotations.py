"""Which words are someone else's."""

from collections.abc import Iterator

import numpy as np

from winnow.text.keys import Indices, Keys, Mask, key, run_starts
from winnow.text.marks import COLUMN

# In tokens.
LONGEST_QUOTATION = 200
LONGEST_CLOSED_QUOTATION = 1000
LONGEST_PARTIAL_QUOTATION = 40
LONGEST_POST = 90
LONGEST_SIGNER, LONGEST_DATE = 10, 5

_BLOCK_SIGN = key(">")


def short_quotations(keys: Keys, marks: Mask, lines: Indices) -> tuple[Mask, Mask]:
    """Each quote mark pairs with the next of its kind."""
    return _between_marks(marks, np.zeros(len(marks), bool), LONGEST_QUOTATION)


def all_quotations(keys: Keys, marks: Mask, lines: Indices) -> tuple[Mask, Mask]:
    """Also speech with apostrophes in it, long quotations, block quotations and embedded posts."""
    inside, apostrophes = _between_marks(marks, _apostrophes(marks), LONGEST_CLOSED_QUOTATION)
    for passage in (*_blocks(keys, marks, lines), *_posts(marks, lines)):
        inside[passage] = True
    return inside, apostrophes


def _between_marks(marks: Mask, apostrophes: Mask, longest_closed: int) -> tuple[Mask, Mask]:
    """The tokens between quote marks; and `apostrophes`, with the single marks that close nothing."""
    inside = np.zeros(len(marks), bool)
    single = marks[:, COLUMN["single_quote"]]
    places = ((single & ~apostrophes) | marks[:, COLUMN["double_quote"]]).nonzero()[0]
    opened: dict[bool, int] = {}
    for place, is_single, opens in zip(
        places.tolist(), single[places].tolist(), marks[places, COLUMN["opening"]].tolist(), strict=True
    ):
        start = opened.pop(is_single, None)
        paired = start is not None and place - start <= (LONGEST_QUOTATION if opens else longest_closed)
        # A quotation of several paragraphs opens again without closing; so does no apostrophe ('90s).
        if start is not None and paired and (not opens or marks[place - 1, COLUMN["ends_sentence"]]):
            inside[start + 1 : place] = True
        if opens:
            opened[is_single] = place
        elif is_single and not paired:
            apostrophes[place] = True
    return inside, apostrophes


def _apostrophes(marks: Mask) -> Mask:
    """The single marks that belong to a word: ‘the workers’ pay is that of the '90s.’"""
    found = np.zeros(len(marks), bool)
    start = None  # of the quotation that is open
    doubtful_end = None  # which closes it, unless a surer mark does
    for place in marks[:-1, COLUMN["single_quote"]].nonzero()[0].tolist():
        before, after = marks[place - 1], marks[place + 1]
        if marks[place, COLUMN["opening"]]:
            shortens_a_year = after[COLUMN["number"]] and (
                before[COLUMN["article"]] or before[COLUMN["preposition"]]
            )
            if after[COLUMN["elided"]] or shortens_a_year:
                found[place] = True
            else:
                start, doubtful_end = place, None
        elif before[COLUMN["takes_apostrophe"]] and after[COLUMN["word"]]:
            if start is not None and doubtful_end is None and place - start <= LONGEST_PARTIAL_QUOTATION:
                doubtful_end = place
            else:
                found[place] = True
        else:
            if doubtful_end is not None:
                found[doubtful_end] = True
            start = doubtful_end = None
    if doubtful_end is not None and marks[-1, COLUMN["single_quote"]]:
        found[doubtful_end] = True
    return found


def _blocks(keys: Keys, marks: Mask, lines: Indices) -> Iterator[slice]:
    """Lines that start with ">", or that one pair of double marks encloses, whatever marks they hold."""
    starts = run_starts(lines).nonzero()[0]
    stops = np.append(starts, len(lines))[1:]
    double, opening = marks[:, COLUMN["double_quote"]], marks[:, COLUMN["opening"]]
    signed = keys[starts] == _BLOCK_SIGN
    yield from map(slice, starts[signed], stops[signed], strict=True)
    enclosed = double[starts] & double[stops - 1]
    for start, stop in zip(starts[enclosed].tolist(), stops[enclosed].tolist(), strict=True):
        depths = np.where(opening[start:stop][double[start:stop]], 1, -1).cumsum()
        if depths[-1] == 0 and (depths[:-1] > 0).all():
            yield slice(start + 1, stop - 1)


def _posts(marks: Mask, lines: Indices) -> Iterator[slice]:
    """The paragraph that ends in, or stands above, a signature such as "— Ann Lee (@ann) May 3, 2024"."""
    handles = (marks[:-1, COLUMN["bracket"]] & marks[1:, COLUMN["mention"]]).nonzero()[0] + 1
    for handle in handles.tolist():
        earliest = max(handle - LONGEST_SIGNER, 1)
        dashes = marks[earliest:handle, COLUMN["dash"]].nonzero()[0]
        if len(dashes):
            dash = earliest + int(dashes[-1])
            start = int(lines.searchsorted(max(lines[dash - 1], 1)))  # The headline is no post.
            stop = min(int(lines.searchsorted(lines[handle], "right")), handle + 1 + LONGEST_DATE)
            yield slice(start if dash - start <= LONGEST_POST else dash, stop)
