"""Figures on the training data, each from a model that did not see the article's publisher."""

from collections.abc import Iterator
from itertools import compress
from statistics import fmean

import numpy as np

from winnow.model.manifest import SATIRE, UNRELIABLE
from winnow.model.verdict import decide
from winnow_lab.evaluation.metrics import news_ranking
from winnow_lab.evaluation.scoring import score
from winnow_lab.example import NOT_NEWS, Example
from winnow_lab.release.fairness import false_alarms
from winnow_lab.release.figure import Figure, measured, rate
from winnow_lab.release.sources import articles
from winnow_lab.training.jobs import Jobs
from winnow_lab.training.recipe import Recipe
from winnow_lab.training.trainer import Training, train

COLLECTIONS = ("recovery", "election2024_sites", "clips_sensational")


def training_articles(training: Training) -> Iterator[Figure]:
    """Only the corpus's own rows: the spare ones are easier, and their labels presumed."""
    manifest = training.bundle.manifest
    own = np.array(["dataset" in example.columns for example in training.examples])
    examples, probabilities = list(compress(training.examples, own)), training.probabilities[own]
    ranking = news_ranking([example.label for example in examples], probabilities, manifest.classes)
    yield measured("AUC, unreliable against reliable", ranking.auc, examples, ".3f")
    verdicts = [
        decide(dict(zip(manifest.classes, row, strict=True)), manifest.thresholds) for row in probabilities
    ]
    yield from false_alarms(examples, np.array(verdicts))
    is_satire = np.array([example.label == SATIRE for example in examples])
    yield rate("Other articles called `satire`", np.array(verdicts) == SATIRE, examples, ~is_satire)


def collections_left_out(corpus: list[Example], recipe: Recipe, seed: int, jobs: Jobs) -> Iterator[Figure]:
    """Within one collection, era and topic match, so neither can stand in for reliability."""
    figures = []
    for collection in COLLECTIONS:
        examples = [example for example in corpus if example.columns.get("dataset") == collection]
        publishers = {example.publisher for example in examples}
        rest = [each for each in corpus if each.publisher not in publishers and each.label != NOT_NEWS]
        scored = score(train(rest, recipe, seed=seed, jobs=jobs).bundle, articles(examples), jobs)
        ranking = news_ranking([example.label for example in examples], scored.probabilities, scored.classes)
        figures.append(
            measured(f"AUC within `{collection}`, left out with its publishers", ranking.auc, examples, ".3f")
        )
    yield from figures
    yield Figure("The mean of those three", fmean(figure.value for figure in figures), form=".3f")


def other_writing(training: Training, corpus: list[Example], jobs: Jobs) -> Iterator[Figure]:
    """Only the genre learner learns from these rows, so its out-of-fold scores stand in."""
    manifest = training.bundle.manifest
    assert manifest.scope.genre and training.genre is not None
    examples = [example for example in corpus if example.label == NOT_NEWS]
    scored = score(training.bundle, articles(examples), jobs)
    verdicts = [
        decide(dict(zip(manifest.classes, row, strict=True)), manifest.thresholds)
        for row in scored.probabilities
    ]
    passed = (training.genre[-len(examples) :] < manifest.scope.genre.withhold) & (
        scored.reasons != "too-short"
    )
    accused = np.isin(verdicts, (UNRELIABLE, SATIRE)) & passed
    kinds = np.array([example.columns["meta.kind"] for example in examples])
    for kind in np.unique(kinds):
        yield rate(f"Not news, {kind}: called `unreliable` or `satire`", accused, examples, kinds == kind)
