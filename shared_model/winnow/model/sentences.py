"""A linear score for each sentence of a document. It picks passages and claims, never a verdict."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from winnow.model.arrays import Array
from winnow.model.inputs.wording import NAME
from winnow.text.document import Document
from winnow.text.keys import Keys, key
from winnow.text.marks import COLUMN

SLOTS = 1 << 19  # Terms are hashed into so many. A lookup in a vocabulary would take ten times as long.
LENGTH_POWER = 0.6  # Between a sum, which favours long sentences, and a mean, which favours short ones.
_START, _AS_SHAPE, _AS_PREVIOUS = (np.uint32(key(name) | 1) for name in ("<start>", "<shape>", "<previous>"))


def terms(document: Document, in_context: bool) -> Keys:
    """A column of slots for each token: its word, and in context its shape and both with the token before.

    Names are hidden, so that a score does not depend on whom a sentence is about.
    """
    keys = np.where(document.has("hidden"), np.uint32(NAME), document.keys)[None]
    if in_context:
        single = np.vstack([keys, document.shapes * _AS_SHAPE])
        previous = np.roll(single, 1, axis=1)
        previous[:, document.bounds[:-1]] = _START
        keys = np.vstack([single, previous * _AS_PREVIOUS + single])
    return keys & np.uint32(SLOTS - 1)


@dataclass(frozen=True)
class SentenceModel:
    in_context: bool
    term_weights: Array  # by slot
    mark_weights: Array  # in the order of `COLUMN`
    per_length: float  # for the logarithm of the number of tokens
    bias: float

    def log_odds(self, document: Document) -> Array:
        by_token = self.term_weights.take(terms(document, self.in_context)).sum(axis=0)
        by_token += np.einsum("tm,m", document.marks.view(np.uint8).astype(np.float32), self.mark_weights)
        lengths = np.diff(document.bounds)
        sums = np.add.reduceat(by_token, document.bounds[:-1]) / lengths**LENGTH_POWER
        log_odds: Array = sums + self.per_length * np.log(lengths) + self.bias
        return log_odds

    def save(self, path: Path) -> None:
        np.savez_compressed(path, marks=list(COLUMN), **vars(self))

    @classmethod
    def load(cls, path: Path) -> SentenceModel:
        with np.load(path) as saved:
            by_mark = dict(zip(saved["marks"].tolist(), saved["mark_weights"], strict=True))
            return cls(
                bool(saved["in_context"]),
                saved["term_weights"],
                np.array([by_mark.get(mark, 0) for mark in COLUMN], np.float32),
                float(saved["per_length"]),
                float(saved["bias"]),
            )
