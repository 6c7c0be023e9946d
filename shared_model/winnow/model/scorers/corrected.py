"""A meta-learner that is not linear, with the scores of later learners added to its own."""

import numpy as np

from winnow.model.arrays import Array, Arrays, Rows
from winnow.model.scorers.contract import Scorer, dense


class Corrected(Scorer):
    """Arrays: the inner scorer's, its `inner_kind`, and `inner_shape`: its learners and classes."""

    kind = "corrected"

    def __init__(self, arrays: Arrays) -> None:
        from winnow.model.scorers import SCORERS

        super().__init__(arrays)
        own = {name: array for name, array in arrays.items() if not name.startswith("inner_")}
        self._inner = SCORERS[str(arrays["inner_kind"])](own)
        self._learners, self._classes = arrays["inner_shape"].tolist()

    @staticmethod
    def around(inner: Scorer, learners: int, classes: int) -> Arrays:
        return inner.arrays | {
            "inner_kind": np.array(inner.kind),
            "inner_shape": np.array([learners, classes]),
        }

    def scores(self, rows: Rows) -> Array:
        read, added = np.split(dense(rows), [self._learners * self._classes], axis=1)
        corrections = added.reshape(len(added), -1, self._classes).sum(axis=1)
        scores: Array = self._inner.scores(np.ascontiguousarray(read)) + corrections
        return scores
