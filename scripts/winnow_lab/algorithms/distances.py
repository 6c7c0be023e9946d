"""The RBF support vector machine and k nearest neighbours."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np
from scipy.sparse import csr_array
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC

from winnow.model.arrays import Array
from winnow.model.scorers.contract import dense, log_shares
from winnow.model.scorers.distances import Kernel, Neighbours, stored
from winnow_lab.algorithms.contract import Task, dense_if_full


@dataclass
class FittedKernel:
    """libsvm fits a machine for each pair of classes. A class scores its mean margin over all classes."""

    model: Any

    def scores(self, rows: csr_array | Array) -> Array:
        return self._by_class(self.model.decision_function(csr_array(rows)).reshape(rows.shape[0], -1))

    def export(self) -> Kernel:
        model = self.model
        duals = dense(csr_array(model.dual_coef_))
        own = np.arange(len(model.classes_)).repeat(model.n_support_)
        weights = [(own == a) * duals[b - 1] + (own == b) * duals[a] for a, b in self._pairs()]
        return Kernel(
            stored(model.support_vectors_)
            | {
                "weights": self._by_class(np.array(weights).T),
                "bias": self._by_class(model.intercept_),
                "gamma": np.array(model.gamma),
            }
        )

    def _pairs(self) -> list[tuple[int, int]]:
        return list(combinations(range(len(self.model.classes_)), 2))

    def _by_class(self, margins: Array) -> Array:
        classes = np.eye(len(self.model.classes_))
        sides = np.array([classes[a] - classes[b] for a, b in self._pairs()]) / len(classes)
        scores: Array = margins @ (-sides if len(classes) == 2 else sides)  # scikit-learn flips a lone pair.
        return scores


def rbf_svm(task: Task, C: float = 1.0, gamma: float | None = None) -> FittedKernel:
    rows = csr_array(task.rows, dtype=float)
    variance = rows.power(2).mean() - rows.mean() ** 2
    gamma = gamma or 1 / (rows.shape[1] * variance or 1)  # scikit-learn's default, which it keeps private
    model = SVC(C=C, gamma=gamma, decision_function_shape="ovo", cache_size=500)
    return FittedKernel(model.fit(rows, task.labels, task.weights))


@dataclass
class FittedNeighbours:
    model: Any
    task: Task

    def scores(self, rows: csr_array | Array) -> Array:
        return log_shares(self.model.predict_proba(dense_if_full(rows).astype(float)))

    def export(self) -> Neighbours:
        votes = np.eye(len(self.model.classes_), dtype=np.uint8)[self.task.labels]
        return Neighbours(stored(self.task.rows) | {"votes": votes, "k": np.array(self.model.n_neighbors)})


def neighbours(task: Task, k: int = 5) -> FittedNeighbours:
    """Ignores the rows' weights."""
    model = KNeighborsClassifier(min(k, len(task.labels)), algorithm="brute")
    return FittedNeighbours(model.fit(dense_if_full(task.rows).astype(float), task.labels), task)
