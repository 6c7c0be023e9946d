"""How often a site check is right."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from winnow.model.arrays import Array
from winnow.model.bundle import Bundle
from winnow.model.manifest import RELIABLE, SATIRE, UNRELIABLE
from winnow.model.sites import MOST_READ
from winnow.page import Page
from winnow_evidence.sites.checks.sample import Sample, calibration_of
from winnow_lab.example import Example
from winnow_lab.release.figure import Figure, measured
from winnow_lab.training.sites import (
    ENOUGH_ARTICLES,
    Site,
    draw,
    levels_out_of_fold,
    majority,
    sites_of,
    verdicts_at,
)

WIRE_SERVICES = ("reuters.com", "apnews.com", "afp.com", "upi.com")
WITH_WIRE_COPY = 6  # articles, of which a third are replaced

_QUESTIONS = (
    ("Unreliable sites warned of", UNRELIABLE, [UNRELIABLE]),
    ("Unreliable sites called `satire`", UNRELIABLE, [SATIRE]),
    ("Unreliable sites cleared", UNRELIABLE, [RELIABLE]),
    ("Satire sites named", SATIRE, [SATIRE]),
    ("Reliable sites cleared", RELIABLE, [RELIABLE]),
    ("Reliable sites accused", RELIABLE, [UNRELIABLE, SATIRE]),
)


def unseen_sites(bundle: Bundle, examples: Sequence[Example]) -> Iterator[Figure]:
    """Each site with five articles or more is checked as a user would: by up to eight, taken at random."""
    sites = [own for own in _by_publisher(examples).values() if len(own) >= ENOUGH_ARTICLES]
    verdicts = np.array([[_checked(bundle, own)] for own in sites])
    labels = np.array([majority([example.label for example in own]) for own in sites])
    for name, label, wanted in _QUESTIONS:
        yield _share(name, verdicts, wanted, labels == label, [own[0] for own in sites])


def out_of_fold(
    examples: Sequence[Example], probabilities: Array, classes: Sequence[str]
) -> Iterator[Figure]:
    """Neither the model nor the thresholds saw the site."""
    labels, publishers = [each.label for each in examples], [each.publisher for each in examples]
    sites = sites_of(probabilities, classes, labels, publishers)
    draws = draw(sites, WITH_WIRE_COPY, seed=0)
    levels = levels_out_of_fold(draws, WITH_WIRE_COPY)
    first = {name: own[0] for name, own in _by_publisher(examples).items()}
    shown = [first[site.name] for site in draws.sites]

    verdicts = verdicts_at(levels, draws.means)
    for name, label, wanted in _QUESTIONS:
        yield _share(name, verdicts, wanted, draws.labels == label, shown)
    leans = np.array([str(example.columns.get("lean")) for example in shown])
    for lean in ("left", "center", "right"):
        among = (draws.labels == RELIABLE) & (leans == lean)
        yield _share(f"The same, rated {lean}", verdicts, [UNRELIABLE, SATIRE], among, shown)

    diluted = verdicts_at(levels, 2 / 3 * draws.means + 1 / 3 * _wire_copy(sites, draws.means.shape))
    for name, label, wanted in _QUESTIONS[:3]:
        yield _share(f"{name}, with a third wire copy", diluted, wanted, draws.labels == label, shown)


def _wire_copy(sites: Sequence[Site], shape: tuple[int, ...]) -> Array:
    odds = np.concatenate([site.odds for site in sites if site.name in WIRE_SERVICES])
    picks = np.random.default_rng(0).integers(len(odds), size=(WITH_WIRE_COPY // 3, *shape[:2]))
    means: Array = odds[picks].mean(axis=0)
    return means


def _checked(bundle: Bundle, examples: list[Example]) -> str:
    sample = Sample(site="")
    for example in Random(0).sample(examples, len(examples)):
        if len(sample.articles) < MOST_READ:
            sample.add(bundle, Page(example.article), "")
    return sample.result(calibration_of(bundle)).verdict


def _by_publisher(examples: Sequence[Example]) -> dict[str, list[Example]]:
    sites: dict[str, list[Example]] = {}
    for example in examples:
        if example.publisher:
            sites.setdefault(example.publisher, []).append(example)
    return sites


def _share(name: str, verdicts: Array, wanted: list[str], among: Array, shown: list[Example]) -> Figure:
    """`verdicts` has a row for each site, and `shown` one of its articles."""
    shares = np.isin(verdicts[among], wanted).mean(axis=1)
    sites = [shown[row] for row in among.nonzero()[0]]
    return measured(f"{name} (of {len(sites)})", lambda weights: np.average(shares, weights=weights), sites)
