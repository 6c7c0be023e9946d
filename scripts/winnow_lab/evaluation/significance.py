"""How much a figure could differ on another sample."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import erfc, sqrt

import numpy as np

from winnow.model.arrays import Array

RESAMPLES = 1000
Statistic = Callable[[Array], float]  # of a weight for each row


def bootstrap(
    statistics: Mapping[str, Statistic], publishers: Sequence[str | None]
) -> dict[str, tuple[float, float] | None]:
    """95% intervals. Publishers are drawn whole, as their articles are alike; other rows singly."""
    numbers: dict[str | int, int] = {}
    groups = np.array([numbers.setdefault(name or row, len(numbers)) for row, name in enumerate(publishers)])
    random = np.random.default_rng(0)
    values = np.empty((RESAMPLES, len(statistics)))
    for draw in values:
        drawn = random.integers(len(numbers), size=len(numbers))
        weights = np.bincount(drawn, minlength=len(numbers))[groups]
        draw[:] = [statistic(weights) for statistic in statistics.values()]
    return dict(zip(statistics, map(_interval, values.T), strict=True))


def _interval(values: Array) -> tuple[float, float] | None:
    """None when many draws lack a class: then there are too few publishers to tell."""
    if np.isnan(values).mean() > 0.05:
        return None
    low, high = np.nanquantile(values, [0.025, 0.975])
    return float(low), float(high)


@dataclass(frozen=True)
class McNemar:
    only_first: int  # rows that only the first model gets right
    only_second: int
    statistic: float
    p_value: float


def mcnemar(first_right: Array, second_right: Array) -> McNemar:
    """McNemar's test, with continuity correction, of whether two models are right equally often."""
    first, second = int((first_right & ~second_right).sum()), int((second_right & ~first_right).sum())
    statistic = max(abs(first - second) - 1, 0) ** 2 / (first + second or 1)
    return McNemar(first, second, statistic, erfc(sqrt(statistic / 2)))
