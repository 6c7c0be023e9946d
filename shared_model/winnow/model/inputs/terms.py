"""TF and TF-IDF over word n-grams."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from pydantic import Field

from winnow.model.arrays import Array, Arrays
from winnow.model.inputs.wording import TokenChoice
from winnow.model.vectors import Vector
from winnow.text.document import Document
from winnow.text.keys import Indices, Keys, look_up, ngrams, run_starts


@dataclass(frozen=True)
class TermRow(Vector):
    """Remembers where its terms stood, so that their weight can be traced back to the text."""

    sizes: list[int]  # how many n-grams the text has of each length
    places: Indices  # which of all those are terms
    slots: Indices  # and where each of these is in the row

    def spread(self, contributions: Array) -> Array:
        """Shares each term's contribution among the selected tokens that make it up."""
        by_gram = np.zeros(sum(self.sizes))
        by_gram[self.places] = (contributions / np.bincount(self.slots))[self.slots]
        shares, rest = by_gram[: self.sizes[0]], by_gram[self.sizes[0] :]
        for length, size in enumerate(self.sizes[1:], 2):
            share, rest = rest[:size] / length, rest[size:]
            for offset in range(length):
                shares[offset : offset + size] += share
        return shares


class Terms(TokenChoice):
    """Arrays: `vocabulary` (sorted keys), `idf`, and for skeletons `common`."""

    kind: Literal["terms"] = "terms"
    ngrams: int = Field(default=1, ge=1, le=5)
    weighting: Literal["tf", "tfidf", "sublinear-tfidf"] = "tfidf"
    skeleton: int | None = Field(default=None, ge=1)  # keep so many common words, and of others their tag
    min_publishers: int = Field(default=1, ge=1)  # counts documents when publishers are too few
    max_terms: int = Field(default=200_000, ge=1)
    strength: float = Field(default=1, gt=0)  # multiplies the row, for a learner that reads several inputs

    def measure(self, document: Document) -> Array:
        keys = super().measure(document)
        return np.array([keys, self.as_read(document.shapes, document)]) if self.skeleton else keys

    def grams(self, measurement: Array, arrays: Arrays) -> list[Keys]:
        if self.skeleton:
            keys, shapes = measurement
            measurement = np.where(look_up(arrays["common"], keys)[0], keys, shapes)
        return ngrams(measurement, self.ngrams)

    def encode(self, measurement: Array, arrays: Arrays) -> TermRow:
        vocabulary = arrays["vocabulary"]
        grams = self.grams(measurement, arrays)
        keys = np.concatenate(grams)
        order = keys.argsort()  # Sorted keys are found faster, and equal ones come together.
        found, columns = look_up(vocabulary, keys[order])
        first = run_starts(columns)
        columns, slots = columns[first], first.cumsum() - 1
        values = np.bincount(slots).astype(np.float32)
        if self.weighting == "sublinear-tfidf":
            values = 1 + np.log(values)
        if self.weighting != "tf":
            values *= arrays["idf"][columns]
            values /= np.sqrt(values @ values) or 1
        values *= self.strength
        return TermRow(len(vocabulary), columns, values, list(map(len, grams)), order[found], slots)
