"""What only a token's neighbours can tell: sentences, quotations, names and boilerplate.

Line breaks and the style of quote marks vary with how a text was collected, so almost nothing rests on them.
"""

import numpy as np

from winnow.text.keys import Indices, Mask
from winnow.text.marks import COLUMN

LONGEST_QUOTATION = 200
LONGEST_BOILERPLATE = 60
FOOTER_GAP = 16  # So few tokens between boilerplate and the end are part of the footer.


def sentence_starts(marks: Mask, body_start: int) -> Mask:
    starts = np.ones(len(marks), bool)
    starts[1:] = marks[:-1, COLUMN["ends_sentence"]] & ~marks[1:, COLUMN["lower"]]
    starts[:body_start] = False
    starts[:1] = starts[body_start : body_start + 1] = True
    return starts


def quotations(marks: Mask) -> tuple[Mask, Mask]:
    """The tokens inside quotations, and the marks that turn out to be apostrophes."""
    inside, apostrophes = np.zeros(len(marks), bool), np.zeros(len(marks), bool)
    single = marks[:, COLUMN["single_quote"]]
    places = (single | marks[:, COLUMN["double_quote"]]).nonzero()[0]
    opened: dict[bool, int] = {}
    for place, is_single, opens in zip(
        places.tolist(), single[places].tolist(), marks[places, COLUMN["opening"]].tolist(), strict=True
    ):
        start = opened.pop(is_single, None)
        paired = start is not None and place - start <= LONGEST_QUOTATION
        # A quotation of several paragraphs opens again without closing; so does no apostrophe ('90s).
        if start is not None and paired and (not opens or marks[place - 1, COLUMN["ends_sentence"]]):
            inside[start + 1 : place] = True
        if opens:
            opened[is_single] = place
        elif is_single and not paired:
            apostrophes[place] = True
    return inside, apostrophes


def names(marks: Mask, starts: Mask, body_start: int) -> Mask:
    """Proper nouns, and any capitalised word where neither a sentence nor a headline explains the capital."""
    explained = starts.copy()
    explained[1:] |= marks[:-1, COLUMN["opening"]]
    explained[:body_start] = True
    found: Mask = marks[:, COLUMN["proper"]] | (marks[:, COLUMN["capitalised"]] & ~explained)
    return found


def boilerplate(marks: Mask, sentence: Indices, lines: Indices, body_start: int) -> Mask:
    """The tokens of sentences that belong to the site rather than to the article."""
    lengths = np.bincount(sentence)
    cued = np.zeros(len(lengths), bool)
    cued[sentence[body_start:][marks[body_start:, COLUMN["boilerplate"]]]] = True
    cued &= lengths <= LONGEST_BOILERPLATE
    ends = lengths.cumsum()
    footer = len(marks)
    for index in cued.nonzero()[0][::-1].tolist():
        if footer - ends[index] > FOOTER_GAP:
            break
        footer = ends[index] - lengths[index]
        # "Like what you read?" leads into the footer.
        if footer > body_start and marks[footer - 1, COLUMN["question"]] and lengths[index - 1] <= FOOTER_GAP:
            footer -= lengths[index - 1]
    found: Mask = cued[sentence]
    if footer < len(marks):
        # An article's last line may have no full stop to part it from the footer.
        first = np.arange(footer + 1, ends[sentence[footer]])
        uncued = ~np.logical_or.accumulate(marks[first - 1, COLUMN["boilerplate"]])
        opens_line = (lines[first] != lines[first - 1]) & ~marks[first, COLUMN["lower"]]
        start = max(first[uncued & opens_line], default=footer)
        found[footer:start], footer = False, start
    found[footer:] = True
    return found
