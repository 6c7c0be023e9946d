"""The one contract of every learner at run time."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Self

import numpy as np

from winnow.model.arrays import Array, Arrays, Rows
from winnow.model.vectors import Vector, matrix

FLOOR = 1e-3  # Trees and neighbours give shares of exactly 0, which no sample can justify.


class Scorer(ABC):
    """A fitted learner, wholly described by its `kind` and its arrays."""

    kind: ClassVar[str]

    def __init__(self, arrays: Arrays) -> None:
        self.arrays = arrays

    def __reduce__(self) -> tuple[type[Self], tuple[Arrays]]:
        return type(self), (self.arrays,)  # A worker process builds the rest again.

    @abstractmethod
    def scores(self, rows: Rows) -> Array:
        """A column for each class, on a scale like log-probabilities. Only a meta-learner gets dense rows."""

    def scores_of(self, rows: Sequence[Vector]) -> Array:
        return self.scores(matrix(rows))


def log_shares(shares: Array) -> Array:
    scores: Array = np.log(shares + FLOOR)
    return scores


def dense(rows: Rows) -> Array:
    return rows if isinstance(rows, np.ndarray) else rows.toarray()
