"""From several articles' probabilities to a verdict on their site."""

from collections.abc import Mapping, Sequence
from math import log
from typing import Literal

import numpy as np
from pydantic import Field

from winnow.model.arrays import Array
from winnow.model.settings import Settings

FEWEST_ARTICLES, MOST_READ = 3, 8
# Bounds on one article's log-odds. A sound story says little for its site, since any site can copy one.
SUREST, SOUNDEST = 6.0, -1.5

SiteVerdict = Literal["satire", "unreliable", "reliable", "unsure"]
Odds = tuple[float, float]


def article_odds(probabilities: Mapping[str, float], *, withheld: bool = False) -> Odds:
    """The log-odds against reliable, and of satire against unreliable. A withheld warning tells nothing."""
    if withheld:
        return 0.0, 0.0
    reliable, unreliable = probabilities["reliable"], probabilities["unreliable"]
    satire = probabilities.get("satire", 0)
    return max(_log_odds(unreliable + satire, reliable), SOUNDEST), _log_odds(satire, unreliable)


def _log_odds(one: float, other: float) -> float:
    odds = log(max(one, 1e-12) / max(other, 1e-12))
    return min(max(odds, -SUREST), SUREST)


class SiteLevel(Settings):
    """Thresholds on the mean odds against reliable, for so many articles."""

    articles: int
    satire: float
    unreliable: float
    reliable: float
    rates: dict[str, dict[str, float]] = Field(default_factory=dict)  # by true class, each verdict's share

    def verdicts(self, means: Array) -> Array:
        doubt, spoof = means.T
        reached = [(spoof > 0) & (doubt > self.satire), doubt > self.unreliable, doubt < self.reliable]
        return np.select(reached, ["satire", "unreliable", "reliable"], "unsure")


class SiteCalibration(Settings):
    """Errors are shared within a site, so each number of articles has thresholds of its own."""

    levels: tuple[SiteLevel, ...] = Field(min_length=1)

    def level(self, articles: int) -> SiteLevel:
        return min(self.levels, key=lambda level: abs(level.articles - articles))

    def verdict(self, odds: Sequence[Odds]) -> SiteVerdict:
        verdict: SiteVerdict = self.level(len(odds)).verdicts(np.mean(odds, axis=0)).item()
        return verdict
