"""From a bundle and labelled articles to a corrected bundle, with its cross-validated gain."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from winnow.errors import WinnowError
from winnow.judging import Scoring, judge
from winnow.model.arrays import Array, softmax
from winnow.model.bundle import Bundle
from winnow.model.manifest import RELIABLE, SKIPPED, Manifest
from winnow.model.verdict import strengths, verdicts_of
from winnow.page import Page
from winnow.text.document import Document
from winnow_lab.datasets.dataset import Dataset, place_of
from winnow_lab.evaluation.familiar import remembering
from winnow_lab.evaluation.predictions import Predictions
from winnow_lab.evaluation.significance import bootstrap
from winnow_lab.example import Example
from winnow_lab.refining.background import Background
from winnow_lab.refining.correction import Problem, fit_correction, freest_correction
from winnow_lab.refining.grafting import with_correction, with_terms
from winnow_lab.training.corpus import Corpus
from winnow_lab.training.inputs import encode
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


def refine(bundle: Bundle, dataset: Dataset, jobs: Jobs) -> Refinement:
    """The rows that can't be used are noted in `dataset`."""
    examples, scorings = _usable(bundle, dataset, jobs)
    corpus, classes = Corpus.of(examples, FOLDS, seed=0), bundle.manifest.classes
    occurring = [classes.index(name) for name in corpus.classes]
    documents = [scoring.document for scoring in scorings]
    bundle, name = with_terms(bundle, documents)
    spec = bundle.manifest.inputs[name]
    terms = encode(spec, bundle.parts[f"inputs/{name}"], list(map(spec.measure, documents)))
    before = np.array([scoring.final for scoring in scorings], float)
    problem = Problem(terms, before[:, occurring], corpus.labels, Background.of(bundle, name))

    weights = np.zeros((terms.shape[1], len(classes)), np.float32)
    freedom, weights[:, occurring] = freest_correction(problem)
    after = before.copy()
    for fold in jobs.show(np.unique(corpus.fold), "Cross-validating", FOLDS):
        held_out = corpus.fold == fold
        correction = fit_correction(problem.rows(~held_out), freedom)
        after[np.ix_(held_out, occurring)] += problem.rows(held_out).terms @ correction

    labels = np.array([example.label for example in examples])
    old = _predictions(bundle.manifest, labels, before, documents)
    refined = remembering(with_correction(bundle, name, weights), examples)
    manifest = _as_careful(refined.manifest, old, softmax(after))
    new = _predictions(manifest, labels, after, documents)
    old_auc, new_auc = old.statistics()["auc"], new.statistics()["auc"]
    publishers = [example.publisher if corpus.grouped else None for example in examples]
    interval = bootstrap({"gain": lambda drawn: new_auc(drawn) - old_auc(drawn)}, publishers)["gain"]
    return Refinement(Bundle(manifest, refined.parts), old, new, corpus.grouped, interval)


def _usable(bundle: Bundle, dataset: Dataset, jobs: Jobs) -> tuple[list[Example], list[Scoring]]:
    judged = []
    for example in jobs.show(dataset.examples, "Scoring articles", len(dataset.examples)):
        [judgement] = judge(bundle, [Page(example.article)])
        if judgement.verdict == SKIPPED or not judgement.scoring:
            dataset.skip(f"a text that the model skips as {judgement.gate}", place_of(example))
        else:
            judged.append((example, judgement.scoring))
    sizes = Counter(example.label for example, _ in judged)
    if sum(size >= FOLDS for size in sizes.values()) < 2:
        found = ", ".join(f"{size} {label}" for label, size in sizes.items()) or "none"
        remedy = "Add some, including articles that the model gets right."
        message = f"Refining needs {FOLDS} usable articles of each of two labels, and has {found}. {remedy}"
        raise WinnowError("bad-labels", "\n".join([message, *dataset.account()]))
    for example, _ in judged:
        if sizes[example.label] < FOLDS:
            dataset.skip(f"a label with under {FOLDS} articles", place_of(example))
    kept = [pair for pair in judged if sizes[pair[0].label] >= FOLDS]
    return [example for example, _ in kept], [scoring for _, scoring in kept]


def _predictions(manifest: Manifest, labels: Array, scores: Array, documents: list[Document]) -> Predictions:
    probabilities = softmax(scores)
    verdicts = verdicts_of(manifest, probabilities, [document.words for document in documents])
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
