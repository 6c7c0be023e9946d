"""A document as numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
import scipy
from numpy.typing import NDArray

from winnow.model.arrays import Array, Sparse
from winnow.text.keys import Indices


@dataclass(frozen=True)
class Vector:
    """One document's input to a learner, as sorted columns and their values."""

    width: int
    columns: Indices
    values: NDArray[np.float32]

    @staticmethod
    def dense(values: Array) -> Vector:
        return Vector(len(values), np.arange(len(values)), values.astype(np.float32))


def join(vectors: Sequence[Vector]) -> Vector:
    """Side by side."""
    if len(vectors) == 1:
        return vectors[0]
    *offsets, width = accumulate((vector.width for vector in vectors), initial=0)
    columns = [vector.columns + offset for vector, offset in zip(vectors, offsets, strict=True)]
    return Vector(width, np.concatenate(columns), np.concatenate([vector.values for vector in vectors]))


def matrix(vectors: Sequence[Vector]) -> Sparse:
    """One above the other."""
    ends = np.array([0, *(len(vector.columns) for vector in vectors)]).cumsum(dtype=np.int32)
    columns = np.concatenate([vector.columns for vector in vectors], dtype=np.int32)
    return scipy.sparse.csr_array(
        (np.concatenate([vector.values for vector in vectors]), columns, ends),
        (len(vectors), vectors[0].width),
    )
