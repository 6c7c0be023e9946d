"""Gaussian naive Bayes."""

from functools import cached_property

import numpy as np

from winnow.model.arrays import Array, Rows, softmax
from winnow.model.scorers.contract import Scorer, log_shares


class Gaussian(Scorer):
    """Arrays: `mean` and `variance`, with a row for each input column, and `prior`."""

    kind = "gaussian"

    @cached_property
    def _polynomial(self) -> tuple[Array, Array, Array]:
        """The log-likelihood multiplied out, so that sparse rows stay sparse."""
        mean, variance = self.arrays["mean"], self.arrays["variance"]
        at_zero = np.log(self.arrays["prior"]) - (np.log(variance) + mean**2 / variance).sum(axis=0) / 2
        return -0.5 / variance, mean / variance, at_zero

    def scores(self, rows: Rows) -> Array:
        square, linear, constant = self._polynomial
        rows = rows.astype(float)
        return log_shares(softmax(rows**2 @ square + rows @ linear + constant))
