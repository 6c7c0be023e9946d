"""Trees and networks, as ONNX."""

from functools import cached_property
from typing import Any

import numpy as np

from winnow.model.arrays import Array, Rows
from winnow.model.scorers.contract import Scorer, dense
from winnow.model.sessions import open_session

BATCH = 256
ROWS = "rows"  # the name of every graph's input


class Graph(Scorer):
    """Arrays: `onnx`, the graph's bytes, and `columns`, those of the input that it reads."""

    kind = "onnx"

    @staticmethod
    def of(onnx: bytes, columns: Array) -> Graph:
        return Graph({"onnx": np.frombuffer(onnx, np.uint8), "columns": columns.astype(np.int32)})

    @cached_property
    def _session(self) -> Any:
        return open_session(self.arrays["onnx"].tobytes())

    def scores(self, rows: Rows) -> Array:
        read = rows[:, self.arrays["columns"]].astype(np.float32)
        batches = (dense(read[start : start + BATCH]) for start in range(0, read.shape[0], BATCH))
        return np.vstack([self._session.run(None, {ROWS: batch})[0] for batch in batches])
