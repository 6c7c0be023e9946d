"""A linear score for each sentence of a document. It picks passages and claims, never a verdict."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from winnow.model.arrays import Array
from winnow.model.inputs.wording import NAME
from winnow.text.document import Document
from winnow.text.keys import Keys, key, look_up
from winnow.text.marks import COLUMN

START = key("<start>")
LENGTH_POWER = 0.6  # Between a sum, which favours long sentences, and a mean, which favours short ones.
SHAPE = np.uint32(0x5A5A5A5A)  # keeps a comma's shape apart from the comma


def terms(document: Document, in_context: bool) -> Keys:
    """A column for each token: its word, and in context its part of speech and both with the token before.

    Names are hidden, so that a score does not depend on whom a sentence is about.
    """
    words = np.where(document.has("hidden"), NAME, document.keys).astype(np.uint64)[None]
    if not in_context:
        return words
    single = np.vstack([words, document.shapes ^ SHAPE])
    before = np.roll(single, 1, axis=1)
    before[:, document.bounds[:-1]] = START
    return np.vstack([single, before << np.uint64(32) | single])


@dataclass(frozen=True)
class SentenceModel:
    in_context: bool
    vocabulary: Keys  # sorted
    term_weights: Array
    mark_weights: Array  # in the order of `COLUMN`
    per_length: float  # for the logarithm of the number of tokens
    bias: float

    def log_odds(self, document: Document) -> Array:
        keys = terms(document, self.in_context)
        found, places = look_up(self.vocabulary, keys)
        weights = np.zeros(keys.shape, np.float32)
        weights[found] = self.term_weights[places]
        by_token = weights.sum(axis=0) + np.einsum("tm,m", document.marks, self.mark_weights)
        lengths = np.diff(document.bounds)
        sums: Array = np.add.reduceat(by_token, document.bounds[:-1]) / lengths**LENGTH_POWER
        return sums + self.per_length * np.log(lengths) + self.bias

    def save(self, path: Path) -> None:
        np.savez_compressed(path, marks=list(COLUMN), **vars(self))

    @classmethod
    def load(cls, path: Path) -> "SentenceModel":
        with np.load(path) as saved:
            by_mark = dict(zip(saved["marks"].tolist(), saved["mark_weights"], strict=True))
            return cls(
                bool(saved["in_context"]),
                saved["vocabulary"],
                saved["term_weights"],
                np.array([by_mark.get(mark, 0) for mark in COLUMN], np.float32),
                float(saved["per_length"]),
                float(saved["bias"]),
            )
