"""Whether out-of-fold scores say anything about the labels."""

import numpy as np

from winnow.model.arrays import Array
from winnow_lab.evaluation.metrics import Ranking


def above_chance(probabilities: Array, labels: Array) -> float:
    """By how many standard errors the classes' mean AUC exceeds one half."""
    sizes = np.bincount(labels)
    aucs = [Ranking(probabilities[:, label], labels == label).auc() for label in range(len(sizes))]
    errors = np.sqrt((len(labels) + 1) / (12 * sizes * (len(labels) - sizes)))
    return float((np.mean(aucs) - 0.5) / errors.mean())
