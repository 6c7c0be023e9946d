"""From a bundle and labelled articles to a corrected bundle, with its cross-validated gain."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from winnow.errors import WinnowError
from winnow.judging import judge
from winnow.model.arrays import Array, softmax
from winnow.model.bundle import Bundle
from winnow.model.manifest import RELIABLE, SKIPPED, Manifest
from winnow.model.vectors import Vector, matrix
from winnow.model.verdict import strengths, verdicts_of
from winnow.page import Page
from winnow_lab.datasets.dataset import Dataset, place_of
from winnow_lab.evaluation.familiar import remembering
from winnow_lab.evaluation.predictions import Predictions
from winnow_lab.evaluation.significance import bootstrap
from winnow_lab.example import Example
from winnow_lab.refining.background import Background
from winnow_lab.refining.correction import Problem, fit_correction
from winnow_lab.refining.grafting import with_correction, with_terms
from winnow_lab.training.corpus import Corpus
from winnow_lab.training.jobs import Jobs

FOLDS = 5
FALSE_ALARMS = 0.02  # of the user's reliable articles, unless the bundle accused more already
LEAST_GAIN = 0.005  # in AUC


@dataclass(frozen=True)
class Refinement:
    bundle: Bundle
    before: Predictions
    after: Predictions  # each row by a correction that did not see its fold
    grouped: bool
    interval: tuple[float, float] | None  # of the gain in AUC

    @property
    def gain(self) -> float:
        return (self.after.figures()["auc"] or 0) - (self.before.figures()["auc"] or 0)

    @property
    def helps(self) -> bool:
        """The gain must be worth having, and unlikely to be chance."""
        return self.gain >= LEAST_GAIN and (not self.interval or self.interval[0] > -LEAST_GAIN)


class _Usable(NamedTuple):
    """All that is kept of an article's scoring, as whole documents would fill the memory."""

    example: Example
    words: int
    scores: Array
    terms: Vector


def refine(bundle: Bundle, dataset: Dataset, jobs: Jobs) -> Refinement:
    """Skips the rows of `dataset` that can't be used."""
    bundle, terms = with_terms(bundle, [example.article for example in dataset.examples], jobs)
    usable = _of_common_labels(list(_scored(bundle, terms, dataset, jobs)), dataset)
    examples = dataset.examples = [each.example for each in usable]
    corpus, classes = Corpus.of(examples, FOLDS, seed=0), bundle.manifest.classes
    occurring = [classes.index(name) for name in corpus.classes]
    before, rows = np.array([each.scores for each in usable], float), matrix([each.terms for each in usable])
    problem = Problem(rows, before[:, occurring], corpus.labels, Background.of(bundle, terms))

    after = before.copy()
    for fold in jobs.show(np.unique(corpus.fold), "Cross-validating", FOLDS):
        held_out = corpus.fold == fold
        correction = fit_correction(problem.rows(~held_out))
        after[np.ix_(held_out, occurring)] += problem.rows(held_out).terms @ correction
    weights = np.zeros((rows.shape[1], len(classes)), np.float32)
    weights[:, occurring] = fit_correction(problem)
    refined = remembering(with_correction(bundle, terms, weights), examples)

    old = _predictions(bundle.manifest, usable, before).among(corpus.classes)
    manifest = _as_careful(refined.manifest, old, softmax(after))
    new = _predictions(manifest, usable, after).among(corpus.classes)
    old_auc, new_auc = old.statistics()["auc"], new.statistics()["auc"]
    publishers = [example.publisher if corpus.grouped else None for example in examples]
    interval = bootstrap({"gain": lambda drawn: new_auc(drawn) - old_auc(drawn)}, publishers)["gain"]
    return Refinement(Bundle(manifest, refined.parts), old, new, corpus.grouped, interval)


def _scored(bundle: Bundle, terms: str, dataset: Dataset, jobs: Jobs) -> Iterator[_Usable]:
    for example in jobs.show(dataset.examples, "Scoring articles", len(dataset.examples)):
        [judgement] = judge(bundle, [Page(example.article)])
        if judgement.verdict == SKIPPED or not (scoring := judgement.scoring):
            dataset.skip(f"a text that the model skips as {judgement.gate}", place_of(example))
        else:
            row = scoring.vectors[terms]
            yield _Usable(
                example, scoring.document.words, scoring.final, Vector(row.width, row.columns, row.values)
            )


def _of_common_labels(scored: list[_Usable], dataset: Dataset) -> list[_Usable]:
    sizes = Counter(each.example.label for each in scored)
    if sum(size >= FOLDS for size in sizes.values()) < 2:
        found = ", ".join(f"{size} {label}" for label, size in sizes.items()) or "none"
        remedy = "Add some, including articles that the model gets right."
        message = f"Refining needs {FOLDS} usable articles of each of two labels, and has {found}. {remedy}"
        raise WinnowError("bad-labels", "\n".join([message, *dataset.account()]))
    for each in scored:
        if sizes[each.example.label] < FOLDS:
            dataset.skip(f"a label with under {FOLDS} articles", place_of(each.example))
    return [each for each in scored if sizes[each.example.label] >= FOLDS]


def _predictions(manifest: Manifest, usable: list[_Usable], scores: Array) -> Predictions:
    labels, probabilities = np.array([each.example.label for each in usable]), softmax(scores)
    verdicts = verdicts_of(manifest, probabilities, [each.words for each in usable])
    return Predictions(manifest.classes, labels, probabilities, verdicts)


def _as_careful(manifest: Manifest, before: Predictions, after: Array) -> Manifest:
    """Raises the threshold of a warning that more of the reliable articles would now get."""
    reliable = before.labels == RELIABLE
    if not (manifest.judges_news and reliable.any()):
        return manifest
    assert before.verdicts is not None
    rows = [
        strengths(dict(zip(manifest.classes, row, strict=True)), manifest.clearing) for row in after[reliable]
    ]
    thresholds = dict(manifest.thresholds)
    for warning in thresholds.keys() - {RELIABLE}:
        allowed = max(int(np.sum(before.verdicts[reliable] == warning)), int(FALSE_ALARMS * len(rows)))
        too_many = sorted((row[warning] for row in rows), reverse=True)[allowed:]
        thresholds[warning] = max([thresholds[warning], *np.nextafter(too_many, 2).tolist()])
    return manifest.model_copy(update={"thresholds": thresholds})
