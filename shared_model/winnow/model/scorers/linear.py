"""Linear learners, and additive ones over spline inputs."""

from collections.abc import Sequence

import numpy as np

from winnow.model.arrays import Array, Rows
from winnow.model.scorers.contract import Scorer
from winnow.model.vectors import Vector


class Linear(Scorer):
    """Arrays: `weights`, with a row for each input column, and `bias`."""

    kind = "linear"

    def scores(self, rows: Rows) -> Array:
        scores: Array = rows @ self.arrays["weights"] + self.arrays["bias"]
        return scores

    def scores_of(self, rows: Sequence[Vector]) -> Array:
        """Building a sparse matrix takes ten times as long as this."""
        weights = self.arrays["weights"]
        if rows[0].width != len(weights):
            raise ValueError("its weights don't match its inputs")
        scores: Array = np.array([row.values @ weights.take(row.columns, axis=0) for row in rows])
        return scores + self.arrays["bias"]
