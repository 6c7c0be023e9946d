"""Measures of quality. Those that take `weights`, one for each row, can be bootstrapped."""

from collections import Counter
from collections.abc import Sequence
from math import nan

import numpy as np

from winnow.model.arrays import Array
from winnow.model.manifest import RELIABLE, UNRELIABLE

FALSE_ALARMS = 0.02
CALIBRATION_BINS = 10


class Ranking:
    """How well scores put the `positive` rows above the `negative` ones, by default all others."""

    def __init__(self, scores: Array, positive: Array, negative: Array | None = None) -> None:
        self.positive, self.negative = positive, ~positive if negative is None else negative
        self.level = np.unique(-scores, return_inverse=True)[1] + 1

    def counts(self, weights: Array | float = 1.0) -> tuple[Array, Array]:
        """False alarms and hits as the threshold falls, starting from none."""
        alarms, hits = (np.bincount(self.level, rows * weights) for rows in (self.negative, self.positive))
        return alarms.cumsum(), hits.cumsum()

    def roc(self, weights: Array | float = 1.0) -> tuple[Array, Array]:
        alarms, hits = self.counts(weights)
        return alarms / (alarms[-1] or nan), hits / (hits[-1] or nan)

    def auc(self, weights: Array | float = 1.0) -> float:
        """NaN when a side has no rows."""
        alarms, hits = self.roc(weights)
        return float(np.trapezoid(hits, alarms))

    def caught(self, weights: Array | float = 1.0, false_alarms: float = FALSE_ALARMS) -> float:
        """The share of positive rows flagged when at most this share of negative ones is."""
        alarms, hits = self.roc(weights)
        return float(max(hits[alarms <= false_alarms + 1e-12][-1:], default=nan))

    def precision_recall(self) -> tuple[Array, Array]:
        alarms, hits = self.counts()
        flagged = alarms + hits > 0
        return hits[flagged] / (alarms + hits)[flagged], hits[flagged] / (hits[-1] or nan)


def news_ranking(labels: Sequence[str] | Array, probabilities: Array, classes: Sequence[str]) -> Ranking:
    """Unreliable against reliable articles, by the log-odds between those two. Satire plays no part."""
    logs = np.log(probabilities.clip(np.finfo(probabilities.dtype).tiny))
    log_odds = logs[:, classes.index(UNRELIABLE)] - logs[:, classes.index(RELIABLE)]
    return Ranking(log_odds, np.asarray(labels) == UNRELIABLE, np.asarray(labels) == RELIABLE)


def share(happened: Array, among: Array, weights: Array | float = 1.0) -> float:
    counted = among * weights
    return float(counted[happened].sum() / (counted.sum() or nan))


def calibration_bins(forecast: Array, happened: Array, weights: Array | float = 1.0) -> tuple[Array, ...]:
    """For each tenth of probability in use: its rows, their mean forecast, and how often it came true."""
    bins = (forecast * CALIBRATION_BINS).astype(int).clip(max=CALIBRATION_BINS - 1)
    sizes, *sums = (np.bincount(bins, each * weights) for each in (np.ones(len(bins)), forecast, happened))
    return sizes[sizes > 0], *(each[sizes > 0] / sizes[sizes > 0] for each in sums)


def calibration_error(forecast: Array, happened: Array, weights: Array | float = 1.0) -> float:
    """The expected gap between a probability and how often it comes true."""
    sizes, forecasts, outcomes = calibration_bins(forecast, happened, weights)
    return float(sizes @ np.abs(forecasts - outcomes) / (sizes.sum() or nan))


def macro_f1(truth: Array, predicted: Array, weights: Array | float = 1.0) -> float:
    """The mean F1 of the classes that occur. Classes are numbers."""
    size = max(truth.max(), predicted.max()) + 1
    each = np.ones(len(truth)) * weights
    actual, called = np.bincount(truth, each, size), np.bincount(predicted, each, size)
    right = np.bincount(truth, each * (truth == predicted), size)
    return float(np.mean(2 * right[actual > 0] / (actual + called)[actual > 0]))


def verdict_rates(
    labels: Sequence[str] | Array, verdicts: Sequence[str] | Array
) -> dict[str, dict[str, float]]:
    """For each label, the share of each verdict."""
    sizes, pairs = Counter(labels), Counter(zip(labels, verdicts, strict=True))
    given = [verdict for verdict, _ in Counter(verdicts).most_common()]
    return {
        str(label): {str(verdict): pairs[label, verdict] / size for verdict in given}
        for label, size in sizes.items()
    }
