"""A bundle's gates come from its training data, so a model of headlines judges headlines."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from winnow.article import LONGEST_HEADLINE
from winnow.model.arrays import Array
from winnow_lab.example import Example
from winnow_lab.training.corpus import Corpus
from winnow_lab.training.measuring import Measured

SHORTEST_SHARE = 0.005
ALWAYS_LONG_ENOUGH = 100  # words
ENGLISH_SHARE = 0.95
WITHHELD_NEWS, SKIPPED_NEWS = 0.02, 0.003


def min_words(measured: Sequence[Measured]) -> int:
    shortest, median = np.quantile([each.words for each in measured], [SHORTEST_SHARE, 0.5])
    return int(np.clip(max(shortest, median / 6), 1, ALWAYS_LONG_ENOUGH))  # A few stubs don't open the gate.


def english(measured: Sequence[Measured]) -> bool:
    return sum(each.english for each in measured) >= ENGLISH_SHARE * len(measured)


def headlines(news: Sequence[Example], measured: Sequence[Measured]) -> bool:
    is_titled = any(example.article.title for example in news)
    return not is_titled and bool(np.median([each.words for each in measured]) <= LONGEST_HEADLINE)


def genre_corpus(news: Sequence[Example], others: Sequence[Example], folds: int, seed: int) -> Corpus:
    return Corpus.of([*(replace(example, label="news") for example in news), *others], folds, seed)


def genre_limits(news_scores: Array) -> dict[str, float]:
    withhold, skip = np.quantile(news_scores, [1 - WITHHELD_NEWS, 1 - SKIPPED_NEWS]).tolist()
    return {"withhold": withhold, "skip": skip}
