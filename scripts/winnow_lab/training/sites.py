"""Thresholds for whole sites, set on articles that the model did not see. Every site weighs the same."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from winnow.model.arrays import Array
from winnow.model.manifest import RELIABLE, UNRELIABLE
from winnow.model.sites import FEWEST_ARTICLES, MOST_READ, SiteCalibration, SiteLevel, article_odds

FEWEST_SITES = 10  # reliable ones, and as many unreliable ones
DRAWS = 60
ENOUGH_ARTICLES = 5  # Few sites of a corpus have eight. Five stand in for more, which is cautious.
FOLDS = 10
LEAST_DOUBT = 0.5  # log-odds: no site is accused on the toss of a coin
FALSE_ALARMS, FALSE_SATIRE, MISSED = 0.02, 0.002, 0.02  # shares of sites


class Site(NamedTuple):
    name: str
    label: str
    odds: Array  # a row for each article


class Draws(NamedTuple):
    """Random sets of articles, as many from each site. `means` is by site, draw and kind of odds."""

    sites: list[Site]
    means: Array

    @property
    def labels(self) -> Array:
        return np.array([site.label for site in self.sites])


def majority(labels: Sequence[str]) -> str:
    """A site has the label of most of its articles."""
    return Counter(labels).most_common(1)[0][0]


def sites_of(
    probabilities: Array, classes: Sequence[str], labels: Sequence[str], publishers: Sequence[str | None]
) -> list[Site]:
    odds = np.array([article_odds(dict(zip(classes, row, strict=True))) for row in probabilities.tolist()])
    rows: dict[str, list[int]] = {}
    for row, publisher in enumerate(publishers):
        if publisher:
            rows.setdefault(publisher, []).append(row)
    return [
        Site(name, majority([labels[row] for row in own]), odds[own]) for name, own in sorted(rows.items())
    ]


def calibrate(
    probabilities: Array,
    classes: Sequence[str],
    labels: Sequence[str],
    publishers: Sequence[str | None],
    seed: int = 0,
) -> SiteCalibration | None:
    """None if there are too few sites with enough articles."""
    if not {RELIABLE, UNRELIABLE} <= set(classes):
        return None
    levels = tuple(_levels(sites_of(probabilities, classes, labels, publishers), seed))
    return SiteCalibration(levels=levels) if levels else None


def draw(sites: Sequence[Site], articles: int, seed: int) -> Draws:
    random = np.random.default_rng(seed)
    sites = [site for site in sites if len(site.odds) >= min(articles, ENOUGH_ARTICLES)]
    means = [
        site.odds[random.random((DRAWS, len(site.odds))).argsort()[:, :articles]].mean(axis=1)
        for site in sites
    ]
    return Draws(sites, np.array(means))


def levels_out_of_fold(draws: Draws, articles: int) -> list[SiteLevel]:
    """For each site, thresholds that were set without it."""
    folds = draws.labels.argsort(kind="stable").argsort() % FOLDS
    levels = [
        _level(draws.means[folds != fold], draws.labels[folds != fold], articles) for fold in range(FOLDS)
    ]
    return [levels[fold] for fold in folds]


def verdicts_at(levels: Sequence[SiteLevel], means: Array) -> Array:
    """Each site's draws, judged by that site's own thresholds."""
    return np.array([level.verdicts(own) for level, own in zip(levels, means, strict=True)])


def _levels(sites: Sequence[Site], seed: int) -> Iterator[SiteLevel]:
    for articles in range(FEWEST_ARTICLES, MOST_READ + 1):
        draws = draw(sites, articles, seed)
        labels = draws.labels
        if min(np.sum(labels == RELIABLE), np.sum(labels == UNRELIABLE)) < FEWEST_SITES:
            return
        verdicts = verdicts_at(levels_out_of_fold(draws, articles), draws.means)
        rates = {label: _shares(verdicts[labels == label]) for label in np.unique(labels).tolist()}
        yield _level(draws.means, labels, articles).model_copy(update={"rates": rates})


def _level(means: Array, labels: Array, articles: int) -> SiteLevel:
    doubt, spoof = means[..., 0], means[..., 1]
    like_satire = np.where(spoof > 0, doubt, 0)
    return SiteLevel(
        articles=articles,
        satire=max(np.quantile(like_satire[labels == RELIABLE], 1 - FALSE_SATIRE), LEAST_DOUBT),
        unreliable=max(np.quantile(doubt[labels == RELIABLE], 1 - FALSE_ALARMS), LEAST_DOUBT),
        reliable=min(np.quantile(doubt[labels == UNRELIABLE], MISSED), 0),
    )


def _shares(verdicts: Array) -> dict[str, float]:
    return {name: round(float(np.mean(verdicts == name)), 4) for name in np.unique(verdicts).tolist()}
