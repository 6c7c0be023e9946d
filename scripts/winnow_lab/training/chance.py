"""Whether out-of-fold scores say anything about the labels."""

import numpy as np
from sklearn.metrics import roc_auc_score

from winnow.model.parts import Array, softmax


def above_chance(scores: Array, labels: Array) -> float:
    """By how many standard errors the classes' mean AUC exceeds one half."""
    shares, sizes = softmax(scores), np.bincount(labels)
    aucs = [roc_auc_score(labels == label, shares[:, label]) for label in range(len(sizes))]
    errors = np.sqrt((len(labels) + 1) / (12 * sizes * (len(labels) - sizes)))
    return float((np.mean(aucs) - 0.5) / errors.mean())
