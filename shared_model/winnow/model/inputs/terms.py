"""TF and TF-IDF over word n-grams."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from pydantic import Field

from winnow.model.inputs.wording import NAME, Wording
from winnow.model.parts import Array, Arrays, Row
from winnow.text.document import Document
from winnow.text.keys import Indices, Keys, look_up, ngrams


@dataclass(frozen=True)
class TermRow(Row):
    """Remembers where its terms stood, so that their weight can be traced back to the text."""

    occurrences: list[tuple[Indices, Indices]]  # for each n-gram length: starts, and columns

    def spread(self, contributions: Array, tokens: int) -> Array:
        """Shares each term's contribution among the selected tokens that make it up."""
        slots = [self.columns.searchsorted(columns) for _, columns in self.occurrences]
        each = contributions / np.bincount(np.concatenate(slots), minlength=len(self.columns))
        shares = np.zeros(tokens)
        for length, ((starts, _), slot) in enumerate(zip(self.occurrences, slots, strict=True), 1):
            share = each[slot] / length
            for offset in range(length):
                shares[starts + offset] += share
        return shares


class Terms(Wording):
    """Arrays: `vocabulary` (sorted keys), `idf`, and for skeletons `common`."""

    kind: Literal["terms"] = "terms"
    ngrams: int = Field(default=1, ge=1, le=5)
    weighting: Literal["tf", "tfidf", "sublinear-tfidf"] = "tfidf"
    skeleton: int | None = Field(
        default=None, ge=1
    )  # keep so many common words; others become their part of speech
    min_publishers: int = Field(default=1, ge=1)  # counts documents when publishers are too few
    max_terms: int = Field(default=200_000, ge=1)

    def measure(self, document: Document) -> Array:
        if not self.skeleton:
            return super().measure(document)
        shapes = document.shapes if self.names else np.where(document.names, np.uint32(NAME), document.shapes)
        return np.array([self.keys(document), shapes]).take(self.select(document), axis=1)

    def grams(self, measurement: Array, arrays: Arrays) -> list[Keys]:
        if self.skeleton:
            measurement = np.where(look_up(arrays["common"], measurement[0])[0], *measurement)
        return ngrams(measurement, self.ngrams)

    def encode(self, measurement: Array, arrays: Arrays) -> TermRow:
        vocabulary = arrays["vocabulary"]
        hits = (look_up(vocabulary, grams) for grams in self.grams(measurement, arrays))
        occurrences = [(found.nonzero()[0], columns) for found, columns in hits]
        columns, counts = np.unique(
            np.concatenate([columns for _, columns in occurrences]), return_counts=True
        )
        values = counts.astype(np.float32)
        if self.weighting == "sublinear-tfidf":
            values = 1 + np.log(values)
        if self.weighting != "tf":
            values *= arrays["idf"][columns]
            values /= np.sqrt(values @ values) or 1
        return TermRow(len(vocabulary), columns, values, occurrences)
