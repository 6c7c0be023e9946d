"""Gaussian naive Bayes."""

from dataclasses import dataclass
from typing import Any

from scipy.sparse import csr_array
from sklearn.naive_bayes import GaussianNB

from winnow.model.arrays import Array
from winnow.model.scorers.contract import dense, log_shares
from winnow.model.scorers.gaussian import Gaussian
from winnow_lab.algorithms.contract import Task


@dataclass
class FittedBayes:
    model: Any

    def scores(self, rows: csr_array | Array) -> Array:
        return log_shares(self.model.predict_proba(dense(rows.astype(float))))

    def export(self) -> Gaussian:
        model = self.model
        return Gaussian({"mean": model.theta_.T, "variance": model.var_.T, "prior": model.class_prior_})


def naive_bayes(task: Task) -> FittedBayes:
    """scikit-learn needs dense rows here, so keep the input to a few thousand terms."""
    return FittedBayes(GaussianNB().fit(dense(task.rows.astype(float)), task.labels, task.weights))
