"""What the parts of a model are made of: settings in the manifest, and named arrays."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict
from scipy.sparse import csr_array

from winnow.text.keys import Indices

Array = NDArray[Any]
Arrays = dict[str, Array]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


@dataclass(frozen=True)
class Row:
    """One document's input to a learner, as sorted columns and their values."""

    width: int
    columns: Indices
    values: NDArray[np.float32]

    @staticmethod
    def dense(values: Array) -> "Row":
        return Row(len(values), np.arange(len(values)), values.astype(np.float32))


def join(rows: Sequence[Row]) -> Row:
    """Side by side."""
    if len(rows) == 1:
        return rows[0]
    offsets = np.cumsum([0, *(row.width for row in rows)])
    columns = np.concatenate([row.columns + offset for row, offset in zip(rows, offsets[:-1], strict=True)])
    return Row(int(offsets[-1]), columns, np.concatenate([row.values for row in rows]))


def matrix(rows: Sequence[Row]) -> csr_array:
    """One above the other."""
    ends = np.array([0, *(len(row.columns) for row in rows)]).cumsum(dtype=np.int32)
    columns = np.concatenate([row.columns for row in rows], dtype=np.int32)
    return csr_array(
        (np.concatenate([row.values for row in rows]), columns, ends), (len(rows), rows[0].width)
    )


def softmax(scores: Array) -> Array:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True), dtype=np.float64)
    shares: Array = odds / odds.sum(axis=-1, keepdims=True)
    return shares
