"""Measuring the two linear models that match claims, and fitting their weights."""

import zlib
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax
from sklearn.linear_model import LogisticRegression

FOLDS = 5
FALSE_MATCH_RATE = 0.005  # Of ordinary articles, at the threshold.


def average_precision(ranked_ids, right):
    hits = np.array([found in right for found in ranked_ids[:5]])
    return (hits.cumsum() / np.arange(1, len(hits) + 1))[hits].sum() / len(right)


def fit_ranking(features, right):
    """Weights under which the right candidate wins a softmax. Arrays are by query, then by candidate."""
    features, right = features[right.any(axis=1)], right[right.any(axis=1)]
    scale = features.std(axis=(0, 1))
    scaled, target = features / scale, right / right.sum(axis=1, keepdims=True)

    def loss(weights):
        scores = scaled @ weights
        value = (logsumexp(scores, axis=1) - (target * scores).sum(axis=1)).sum() + weights @ weights
        return value, np.einsum("qc,qcf->f", softmax(scores, axis=1) - target, scaled) + 2 * weights

    return minimize(loss, np.zeros(len(scale)), jac=True, method="L-BFGS-B").x / scale


@dataclass
class Judged:
    """An article's candidates. `right` is None for ordinary news."""

    site: str
    signs: np.ndarray
    verbatim: np.ndarray
    right: np.ndarray | None

    @property
    def fold(self):
        return zlib.crc32(self.site.encode()) % FOLDS

    def shown(self, weights, threshold):
        scores = self.signs @ weights
        return [n for n in np.argsort(-scores) if scores[n] > threshold or self.verbatim[n]][:3]


def fit_matching(articles):
    """Weights that tell the right check from the candidates of ordinary news, and their threshold."""
    right = np.vstack([one.signs[one.right] for one in articles if one.right is not None])
    ordinary = [one.signs for one in articles if one.right is None]
    signs = np.vstack([right, *ordinary])
    scale = signs.std(axis=0)
    model = LogisticRegression(C=0.3, max_iter=1000).fit(signs / scale, np.arange(len(signs)) < len(right))
    weights = model.coef_[0] / scale
    return weights, np.quantile([(some @ weights).max(initial=0) for some in ordinary], 1 - FALSE_MATCH_RATE)


def out_of_fold(articles):
    """The share of cited articles that show the right check, and of ordinary ones that show any."""
    found, false = [], []
    for fold in range(FOLDS):
        fitted = fit_matching([one for one in articles if one.fold != fold])
        for one in (one for one in articles if one.fold == fold):
            shown = one.shown(*fitted)
            if one.right is None:
                false.append(bool(shown))
            else:
                found.append(one.right[shown].any())
    return np.mean(found), np.mean(false)
