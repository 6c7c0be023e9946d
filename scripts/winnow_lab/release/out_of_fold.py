"""Figures on the training data, each from a model that did not see the article's publisher."""

from collections.abc import Iterator
from itertools import compress

import numpy as np

from winnow.gates.fact_check import is_fact_check
from winnow.gates.rule import Gate
from winnow.model.arrays import Array
from winnow.model.manifest import RELIABLE, SATIRE, UNRELIABLE
from winnow.model.verdict import verdicts_of
from winnow_lab.evaluation.metrics import news_ranking
from winnow_lab.evaluation.scoring import score
from winnow_lab.example import NOT_NEWS, Example
from winnow_lab.release.fairness import false_alarms
from winnow_lab.release.figure import Figure, measured, rate
from winnow_lab.release.sources import articles, collection_of
from winnow_lab.training.jobs import Jobs
from winnow_lab.training.trainer import Training

MATCHED_COLLECTIONS = ("recovery", "election2024_sites", "clips_sensational")
ARGUMENT = {"factcheck_articles": "Fact-checks", "editorials": "Editorials of sound outlets"}
ORDINARY_NEWS = {
    "News of 2025 and 2026, mostly technology and science": (
        *("news-technews2025", "news-feeds2026", "news-allsides2025"),
    ),
    "News and features of 2023, on any subject": ("news-extraction2023",),
    "Entertainment news from sound outlets": ("fakenewsnet_gossipcop",),
    "Health news from sound outlets": ("fakehealth",),
}


def own_rows(training: Training) -> tuple[list[Example], Array]:
    """Those of `articles/train`, with their probabilities: the spare ones' labels are presumed."""
    own = _is_own(training)
    return list(compress(training.examples, own)), training.probabilities[own]


def _is_own(training: Training) -> Array:
    return np.array(["dataset" in example.columns for example in training.examples])


def training_articles(training: Training) -> Iterator[Figure]:
    manifest, (examples, probabilities) = training.bundle.manifest, own_rows(training)
    ranking = news_ranking([example.label for example in examples], probabilities, manifest.classes)
    yield measured("AUC, unreliable against reliable", ranking.auc, examples, ".3f")
    yield from false_alarms(examples, training.verdicts[_is_own(training)])


def ordinary_news(training: Training) -> Iterator[Figure]:
    """What the genre learner would skip is not counted as cleared."""
    manifest, examples = training.bundle.manifest, training.examples
    assert manifest.scope.genre and training.genre is not None
    verdicts, not_news = training.verdicts, training.genre[: len(examples)]
    cleared = (verdicts == RELIABLE) & (not_news < manifest.scope.genre.skip)
    accused = np.isin(verdicts, (UNRELIABLE, SATIRE)) & (not_news < manifest.scope.genre.withhold)
    for name, collections in ORDINARY_NEWS.items():
        among = np.isin(list(map(collection_of, examples)), collections)
        yield rate(f"{name}: called `reliable`", cleared, examples, among)
        yield rate("The same, called `unreliable` or `satire`", accused, examples, among)


def argument(training: Training) -> Iterator[Figure]:
    """Sound writing that argues, which a model is apt to take for a rant."""
    bundle = training.bundle
    collections = np.array(list(map(collection_of, training.examples)))
    for collection, name in ARGUMENT.items():
        examples = list(compress(training.examples, collections == collection))
        verdicts = training.verdicts[collections == collection]
        spared = np.array([is_fact_check(bundle.analyse(article)) for article in articles(examples)])
        accused = np.isin(verdicts, (UNRELIABLE, SATIRE)) & ~spared
        yield rate(f"{name}: known as fact-checks", spared, examples)
        yield rate("The same, called `unreliable` or `satire`", accused, examples)


def matched_collections(training: Training) -> Iterator[Figure]:
    """Within one collection, era and topic match, so neither can stand in for reliability."""
    own, probabilities = own_rows(training)
    for collection in MATCHED_COLLECTIONS:
        rows = np.array([collection_of(example) == collection for example in own])
        examples = list(compress(own, rows))
        ranking = news_ranking(
            [each.label for each in examples], probabilities[rows], training.corpus.classes
        )
        yield measured(f"AUC within `{collection}`, of one era and subject", ranking.auc, examples, ".3f")


def other_writing(training: Training, corpus: list[Example], jobs: Jobs) -> Figure:
    """Only the genre learner learns from these rows, so its out-of-fold scores stand in."""
    manifest = training.bundle.manifest
    assert manifest.scope.genre and training.genre is not None
    examples = [example for example in corpus if example.label == NOT_NEWS]
    scored = score(training.bundle, articles(examples), jobs)
    like_news = training.genre[-len(examples) :] < manifest.scope.genre.withhold
    words = [training.bundle.analyse(article).words for article in articles(examples)]
    accused = np.isin(verdicts_of(manifest, scored.probabilities, words), (UNRELIABLE, SATIRE))
    name = "Shops, forums, recipes, fiction and other writing, called `unreliable` or `satire`"
    return rate(name, accused & like_news & (scored.reasons != Gate.TOO_SHORT), examples)
