"""From several articles' probabilities to a verdict on their site."""

from collections.abc import Mapping, Sequence
from math import log

import numpy as np
from pydantic import Field

from winnow.model.arrays import Array
from winnow.model.settings import Settings

FEWEST_ARTICLES, MOST_READ = 3, 8
SUREST = 6.0  # log-odds: no one article may outweigh the others
VERDICTS = ("satire", "unreliable", "reliable", "unsure")

Odds = tuple[float, float]


def article_odds(probabilities: Mapping[str, float], *, withheld: bool = False) -> Odds:
    """The log-odds against being reliable, and those of satire. A withheld warning tells nothing."""
    if withheld:
        return 0.0, 0.0
    return -_log_odds(probabilities["reliable"]), _log_odds(probabilities.get("satire", 0))


def _log_odds(probability: float) -> float:
    odds = log(max(probability, 1e-9) / max(1 - probability, 1e-9))
    return min(max(odds, -SUREST), SUREST)


class SiteLevel(Settings):
    """Thresholds on the mean odds of so many articles."""

    articles: int
    satire: float
    unreliable: float
    reliable: float
    rates: dict[str, dict[str, float]] = Field(default_factory=dict)  # by true class, each verdict's share

    def verdicts(self, means: Array) -> Array:
        doubt, spoof = means.T
        reached = [spoof > self.satire, doubt > self.unreliable, doubt < self.reliable]
        return np.select(reached, VERDICTS[:-1], VERDICTS[-1])


class SiteCalibration(Settings):
    """Errors are shared within a site, so each number of articles has thresholds of its own."""

    levels: tuple[SiteLevel, ...] = Field(min_length=1)

    def level(self, articles: int) -> SiteLevel:
        return min(self.levels, key=lambda level: abs(level.articles - articles))

    def verdict(self, odds: Sequence[Odds]) -> str:
        return str(self.level(len(odds)).verdicts(np.mean(odds, axis=0, keepdims=True))[0])
