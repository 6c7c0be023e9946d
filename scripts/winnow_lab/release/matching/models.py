"""The ways of fitting a linear model that matching uses."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax
from sklearn.linear_model import LogisticRegression

from winnow.model.arrays import Array
from winnow_evidence.factchecks.matching.weights import SignalWeights

Signals = Sequence[NamedTuple]


def logistic(examples: Sequence[Signals], labels: Sequence[bool]) -> SignalWeights:
    """Its score is the log-odds."""
    values = np.array([np.concatenate(signals) for signals in examples], float)
    centre, scale = values.mean(axis=0), values.std(axis=0) + 1e-9
    fitted = LogisticRegression(alpha=1 / 0.3).fit((values - centre) / scale, labels)
    weights = fitted.coef_[0] / scale
    return _linear(examples[0], weights, weights @ centre - fitted.intercept_[0])


def line(signals: Sequence[NamedTuple], targets: Sequence[float]) -> SignalWeights:
    """Least squares."""
    *weights, constant = np.linalg.lstsq(np.c_[np.array(signals), np.ones(len(signals))], targets)[0]
    return _linear(signals[:1], np.array(weights), -constant)


def ranker(queries: Sequence[Sequence[NamedTuple]], labels: Sequence[Sequence[bool]]) -> SignalWeights:
    """Weights under which each query's right candidate wins a softmax."""
    values, right = np.array(queries, float), np.array(labels)
    values, right = values[right.any(axis=1)], right[right.any(axis=1)]
    scale = values.std(axis=(0, 1))
    scaled, target = values / scale, right / right.sum(axis=1, keepdims=True)

    def loss(weights: Array) -> tuple[float, Array]:
        scores = scaled @ weights
        value = (logsumexp(scores, axis=1) - (target * scores).sum(axis=1)).sum() + weights @ weights
        return value, np.einsum("qc,qcf->f", softmax(scores, axis=1) - target, scaled) + 2 * weights

    return _linear(queries[0][:1], minimize(loss, np.zeros(len(scale)), jac=True).x / scale, 0)


def passing(model: SignalWeights, scores: Sequence[float], share: float) -> SignalWeights:
    """The model with its threshold where this share of its `scores` pass."""
    return model._replace(threshold=round(model.threshold + float(np.quantile(scores, 1 - share)), 3))


def _linear(signals: Signals, weights: Array, threshold: float) -> SignalWeights:
    names = [name for some in signals for name in some._fields]
    return SignalWeights(dict(zip(names, weights.round(3).tolist(), strict=True)), round(float(threshold), 3))
