"""Logistic regression and the linear SVM."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse import csr_array
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from winnow.model.arrays import Array
from winnow.model.scorers.linear import Linear
from winnow_lab.algorithms.contract import Task, dense_if_full


def per_class(columns: Array) -> Array:
    """scikit-learn gives two classes one column: the second class against the first."""
    return np.hstack([np.zeros_like(columns), columns]) if columns.shape[1] == 1 else columns


@dataclass
class FittedLinear:
    model: Any

    def scores(self, rows: csr_array | Array) -> Array:
        return per_class(self.model.decision_function(rows).reshape(rows.shape[0], -1))

    def export(self) -> Linear:
        weights, bias = per_class(self.model.coef_.T), per_class(self.model.intercept_[None])[0]
        return Linear({"weights": np.ascontiguousarray(weights, np.float32), "bias": bias.astype(np.float32)})


def _fit(model: Any, task: Task) -> FittedLinear:
    return FittedLinear(model.fit(dense_if_full(task.rows), task.labels, task.weights))


def logistic(task: Task, C: float = 1.0) -> FittedLinear:
    return _fit(LogisticRegression(alpha=1 / C, max_iter=1000), task)


def linear_svm(task: Task, C: float = 1.0) -> FittedLinear:
    return _fit(LinearSVC(C=C, tol=1e-2, random_state=task.seed), task)
