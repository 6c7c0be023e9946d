"""The one contract of every learner in training."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from scipy.sparse import csr_array

from winnow.model.arrays import Array, Arrays
from winnow.model.scorers.contract import Scorer, dense


@dataclass(frozen=True)
class Task:
    rows: csr_array | Array  # float32; dense only for a meta-learner
    labels: Array  # 0, 1, ...: every class occurs
    weights: Array  # with mean 1
    seed: int
    hints: Arrays = field(default_factory=dict)  # from the learner's first input: `vectors` and `length`


class Fitted(Protocol):
    def scores(self, rows: csr_array | Array) -> Array:
        """A column for each class, on a scale like log-probabilities, from the library that trained it."""

    def export(self) -> Scorer:
        """The same function as data."""


def dense_if_full(rows: csr_array | Array) -> csr_array | Array:
    """scikit-learn is several times slower on sparse rows that have few zeros."""
    full = isinstance(rows, csr_array) and 2 * rows.nnz > rows.shape[0] * rows.shape[1]
    return dense(rows) if full else rows


Algorithm = Callable[..., Fitted]  # (task, **params)
