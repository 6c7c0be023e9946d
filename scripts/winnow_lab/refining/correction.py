"""A penalised term model whose scores are added to a bundle's own."""

from dataclasses import dataclass

import numpy as np
from scipy.linalg import orth
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import log_softmax

from winnow.model.arrays import Array
from winnow_lab.refining.background import Background

FREEDOM = 150  # the inverse of the penalty
MOST_DRIFT = 0.5  # On held-out publishers of `articles/train`, this costs up to 0.005 of AUC.
STEPS = 60


@dataclass(frozen=True)
class Problem:
    """A row for each article, and in `scores` a column for each class that occurs."""

    terms: csr_array
    scores: Array
    labels: Array
    background: Background

    def rows(self, wanted: Array) -> Problem:
        return Problem(
            self.terms[wanted.nonzero()[0]], self.scores[wanted], self.labels[wanted], self.background
        )


def fit_correction(problem: Problem) -> Array:
    """Weights by term and class, scaled down as far as ordinary articles need."""
    weights = _fit(problem)
    return weights / max(problem.background.drift(weights) / MOST_DRIFT, 1)


def _fit(problem: Problem) -> Array:
    """Every class counts the same, however many rows it has."""
    count, classes = problem.scores.shape
    used = np.unique(problem.terms.indices)
    terms, spared = problem.terms[:, used], orth(problem.background.spared[used])
    truth = np.eye(classes)[problem.labels]
    importance = (count / classes / np.bincount(problem.labels)[problem.labels])[:, None]

    def allowed(flat: Array) -> Array:
        weights = flat.reshape(len(used), classes)
        projected: Array = weights - spared @ (spared.T @ weights)
        return projected

    def loss_and_gradient(flat: Array) -> tuple[float, Array]:
        logs = log_softmax(problem.scores + terms @ allowed(flat), axis=1)
        gradient = allowed(terms.T @ (importance * (np.exp(logs) - truth))).ravel()
        return flat @ flat / (2 * FREEDOM) - (importance * truth * logs).sum(), gradient + flat / FREEDOM

    start = np.zeros(len(used) * classes)
    found = minimize(loss_and_gradient, start, jac=True, method="L-BFGS-B", options={"maxiter": STEPS})
    weights = np.zeros((problem.terms.shape[1], classes), np.float32)
    weights[used] = allowed(found.x)
    return weights
