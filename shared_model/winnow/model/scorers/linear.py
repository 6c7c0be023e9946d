"""Linear learners, and additive ones over spline inputs."""

from scipy.sparse import csr_array

from winnow.model.parts import Array
from winnow.model.scorers.contract import Scorer


class Linear(Scorer):
    """Arrays: `weights`, with a row for each input column, and `bias`."""

    kind = "linear"

    def scores(self, rows: csr_array | Array) -> Array:
        scores: Array = rows @ self.arrays["weights"] + self.arrays["bias"]
        return scores
