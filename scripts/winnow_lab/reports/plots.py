"""The curves of the report, as points for its SVG. Both axes run from 0 to 1."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from winnow.model.arrays import Array
from winnow.model.manifest import UNRELIABLE
from winnow_lab.evaluation.metrics import calibration_bins
from winnow_lab.evaluation.predictions import Predictions

SIDE = 240  # Of the plotting area, in the SVG's units.
FEWEST_IN_BIN = 5


@dataclass(frozen=True)
class Curve:
    name: str
    points: list[tuple[float, float]]


@dataclass(frozen=True)
class Plot:
    title: str
    caption: str
    across: str
    up: str
    curves: list[Curve]
    diagonal: bool = False
    dots: bool = False


def plots(predictions: Sequence[Predictions], names: Sequence[str]) -> list[Plot]:
    """A curve for each model; with the user's own classes, one for each class of the first model."""
    first = predictions[0]
    models = [
        (name, each if each is first else each.among(each.classes))
        for name, each in zip(names, predictions, strict=True)
    ]
    models = [(name, each) for name, each in models if len(each.labels)]
    if first.is_news:
        rankings = [(name, each.rankings[UNRELIABLE]) for name, each in models if each.is_news]
        kind, others = "Unreliable articles", "Reliable articles"
    else:
        rankings = list(first.rankings.items())
        kind, others = "Articles of the class", "Other articles"
    rankings = [(name, ranking) for name, ranking in rankings if not np.isnan(ranking.auc())]
    drawn = [
        Plot(
            "ROC",
            "What each threshold catches, and at what cost. The diagonal is chance.",
            f"{others} flagged",
            f"{kind} flagged",
            [_curve(name, *ranking.roc()) for name, ranking in rankings],
            diagonal=True,
        ),
        Plot(
            "Precision and recall",
            "Precision depends on this data's mix of labels.",
            f"{kind} flagged",
            "Flags that are right",
            [_curve(name, *ranking.precision_recall()[::-1]) for name, ranking in rankings],
        ),
        Plot(
            "Calibration",
            "Below the diagonal, the model is surer than it should be.",
            "Probability of the likeliest class",
            "How often it is right",
            [_calibration(name, each) for name, each in models],
            diagonal=True,
            dots=True,
        ),
    ]
    return [plot for plot in drawn if plot.curves]


def _calibration(name: str, predictions: Predictions) -> Curve:
    sizes, forecasts, outcomes = calibration_bins(predictions.confidence, predictions.right)
    return _curve(name, forecasts[sizes >= FEWEST_IN_BIN], outcomes[sizes >= FEWEST_IN_BIN])


def _curve(name: str, across: Array, up: Array) -> Curve:
    """Points that would fall on the same spot are drawn once."""
    x, y = (np.round(2 * SIDE * values) / 2 for values in (across, 1 - up))
    return Curve(name, list(dict.fromkeys(zip(x.tolist(), y.tolist(), strict=True))))
