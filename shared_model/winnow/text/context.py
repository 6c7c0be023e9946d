"""What only a token's neighbours can tell: sentences, names and boilerplate.

Line breaks vary with how a text was collected, so almost nothing rests on them.
"""

import numpy as np

from winnow.text.keys import Indices, Mask
from winnow.text.marks import COLUMN

LONGEST_BOILERPLATE = 60
FOOTER_GAP = 16  # So few tokens between boilerplate and the end are part of the footer.


def sentence_starts(marks: Mask, body_start: int) -> Mask:
    starts = np.ones(len(marks), bool)
    starts[1:] = marks[:-1, COLUMN["ends_sentence"]] & ~marks[1:, COLUMN["lower"]]
    starts[:body_start] = False
    starts[:1] = True  # Slices, as the headline or the body may be empty.
    starts[body_start : body_start + 1] = True
    return starts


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
        footer = int(ends[index] - lengths[index])
        # "Like what you read?" leads into the footer.
        if footer > body_start and marks[footer - 1, COLUMN["question"]] and lengths[index - 1] <= FOOTER_GAP:
            footer -= int(lengths[index - 1])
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
