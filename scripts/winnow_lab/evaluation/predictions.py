"""A model's answers beside the right ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from math import nan

import numpy as np

from winnow.model.arrays import Array
from winnow.model.manifest import RELIABLE, UNRELIABLE
from winnow_lab.evaluation import metrics
from winnow_lab.evaluation.metrics import Ranking
from winnow_lab.evaluation.significance import Statistic


@dataclass(frozen=True)
class Predictions:
    classes: tuple[str, ...]
    labels: Array
    probabilities: Array
    verdicts: Array | None = None

    def rows(self, rows: Array) -> Predictions:
        verdicts = None if self.verdicts is None else self.verdicts[rows]
        return Predictions(self.classes, self.labels[rows], self.probabilities[rows], verdicts)

    def among(self, classes: Sequence[str]) -> Predictions:
        """The rows of these classes, as if the model knew no others."""
        kept = self.rows(np.isin(self.labels, classes))
        shares = kept.probabilities[:, [self.classes.index(name) for name in classes]].clip(1e-300)
        return Predictions(
            tuple(classes), kept.labels, shares / shares.sum(axis=1, keepdims=True), kept.verdicts
        )

    @property
    def is_news(self) -> bool:
        return RELIABLE in self.classes and UNRELIABLE in self.classes

    @cached_property
    def truth(self) -> Array:
        return np.asarray((self.labels[:, None] == np.array(self.classes)).argmax(axis=1))

    @cached_property
    def predicted(self) -> Array:
        """The likeliest class, whatever the thresholds and gates say."""
        return np.asarray(self.probabilities.argmax(axis=1))

    @cached_property
    def right(self) -> Array:
        return np.equal(self.truth, self.predicted)

    @cached_property
    def confidence(self) -> Array:
        return np.asarray(self.probabilities.max(axis=1))

    @cached_property
    def rankings(self) -> dict[str, Ranking]:
        """Unreliable against reliable; with other classes, each one that occurs against the rest."""
        if self.is_news:
            return {UNRELIABLE: metrics.news_ranking(self.labels, self.probabilities, self.classes)}
        return {name: self.against_the_rest(name) for name in self.classes if name in self.labels}

    def against_the_rest(self, name: str) -> Ranking:
        return Ranking(self.probabilities[:, self.classes.index(name)], self.labels == name)

    def statistics(self) -> dict[str, Statistic]:
        rankings = self.rankings.values()
        found: dict[str, Statistic] = {
            "auc": lambda weights: sum(each.auc(weights) for each in rankings) / (len(rankings) or nan)
        }
        if self.is_news:
            found["caught"] = self.rankings[UNRELIABLE].caught
        if self.is_news and self.verdicts is not None:
            accused = self.verdicts == UNRELIABLE
            found["false_alarms"] = partial(metrics.share, accused, self.labels == RELIABLE)
            found["flagged"] = partial(metrics.share, accused, self.labels == UNRELIABLE)
        return found | {
            "accuracy": partial(metrics.share, self.right, np.ones(len(self.labels), bool)),
            "macro_f1": partial(metrics.macro_f1, self.truth, self.predicted),
            "calibration_error": partial(metrics.calibration_error, self.confidence, self.right),
        }

    def figures(self) -> dict[str, float | None]:
        """None for a figure that these rows can't give."""
        ones = np.ones(len(self.labels))
        return {name: defined(statistic(ones)) for name, statistic in self.statistics().items()}


def defined(value: float) -> float | None:
    return None if np.isnan(value) else float(value)
