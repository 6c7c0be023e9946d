"""Learners that keep training rows, and score by the distance to them."""

from abc import abstractmethod
from functools import cached_property

import numpy as np
import scipy

from winnow.model.arrays import Array, Arrays, Rows, Sparse
from winnow.model.scorers.contract import Scorer, log_shares

BATCH = 256


def stored(rows: Rows) -> Arrays:
    """The arrays `values`, `columns`, `ends` and `shape`."""
    rows = scipy.sparse.csr_array(rows, dtype=np.float32)
    return {"values": rows.data, "columns": rows.indices, "ends": rows.indptr, "shape": np.array(rows.shape)}


class ByDistance(Scorer):
    @cached_property
    def _kept(self) -> tuple[Sparse, Array]:
        """The stored rows as columns, and their squared lengths."""
        arrays = self.arrays
        rows = scipy.sparse.csr_array(
            (arrays["values"], arrays["columns"], arrays["ends"]), tuple(arrays["shape"]), float
        )
        rows.check_format()  # SciPy would follow a wrong index out of its memory.
        return rows.T.tocsr(), rows.power(2).sum(axis=1)

    def scores(self, rows: Rows) -> Array:
        kept, lengths = self._kept
        sparse = scipy.sparse.csr_array(rows, dtype=float)
        batches = (sparse[start : start + BATCH] for start in range(0, sparse.shape[0], BATCH))
        squares = (
            each.power(2).sum(axis=1)[:, None] + lengths - 2 * (each @ kept).toarray() for each in batches
        )
        return np.vstack([self.from_squared_distances(each) for each in squares])

    @abstractmethod
    def from_squared_distances(self, squares: Array) -> Array: ...


class Kernel(ByDistance):
    """An RBF machine. Arrays: the support vectors, `weights` with a row for each, `bias` and `gamma`."""

    kind = "kernel"

    def from_squared_distances(self, squares: Array) -> Array:
        scores: Array = np.exp(-self.arrays["gamma"] * squares) @ self.arrays["weights"] + self.arrays["bias"]
        return scores


class Neighbours(ByDistance):
    """Arrays: its stored rows, `votes` with a row for each and a 1 under its class, and `k`."""

    kind = "neighbours"

    def from_squared_distances(self, squares: Array) -> Array:
        k = int(self.arrays["k"])
        return log_shares(self.arrays["votes"][np.argpartition(squares, k - 1)[:, :k]].mean(axis=1))
