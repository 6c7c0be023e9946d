"""Short stories and selected passages get checked too, and a model that saw few finds them all suspect."""

import re
from collections.abc import Sequence

import numpy as np

from winnow.article import Article

WEIGHT = 0.3
MOST = 15_000  # Enough to learn from, and a large corpus needs its memory.
SHORTEST, LONGEST = 100, 220  # words
_BETWEEN_SENTENCES = re.compile(r'(?<=[.!?])\s+|(?<=[.!?]["”])\s+')


def excerpts(articles: Sequence[Article], seed: int) -> dict[int, Article]:
    """By the row that each is from. Half are openings, and half are passages without the headline."""
    draw = np.random.default_rng(seed)
    found = {}
    for row in sorted(draw.permutation(len(articles))[:MOST].tolist()):
        sentences = _BETWEEN_SENTENCES.split(articles[row].text)
        ends = np.cumsum([0, *(len(sentence.split()) for sentence in sentences)])
        wanted, is_opening = draw.integers(SHORTEST, LONGEST), draw.random() < 0.5
        first = 0 if is_opening else draw.integers(max(ends.searchsorted(ends[-1] - wanted), 1))
        chosen = sentences[first : ends.searchsorted(ends[first] + wanted)]
        if len(chosen) < len(sentences):
            found[row] = Article(" ".join(chosen), articles[row].title if is_opening else "")
    return found
