"""Aslam et al. (2021): one network for a claim's statement and one for its speaker, on LIAR."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from winnow.errors import WinnowError
from winnow.model.arrays import Array
from winnow_lab.example import Example
from winnow_lab.papers.claim_model import BOTH, SPEAKER, STATEMENT, ClaimModel, add_speakers
from winnow_lab.papers.run import Run
from winnow_lab.papers.sources import LIAR, present, read_claims
from winnow_lab.papers.speakers import Credit, counts
from winnow_lab.papers.table import MEASURES, PaperTable, measures, percent

DEPARTURES = (
    "The paper does not say how it joins its two networks. We stack their out-of-fold scores with logistic "
    "regression.",
    "Each network keeps the epoch that does best on a tenth of its training rows, never on the test fold. "
    "The statement's stops once two more epochs bring no gain, within the paper's ten.",
    "Statements are cut at 32 content words, not padded to 200. Lemmas are simplemma's and stop words "
    "Winnow's. The vocabulary is chosen on all rows, without their labels.",
    "Embeddings are learned from the training rows. With --vectors they start from fastText or GloVe and go "
    "on learning; the paper uses fastText.",
    "The paper names its groups of parties, jobs and venues but not their rules, nor its groups of "
    "subjects. The rules are ours, and each group is an input of its own.",
)
_INPUTS = {STATEMENT: "Statement", SPEAKER: "Attributes", BOTH: "Both"}
_CREDITS: dict[Credit, str] = {
    "given": "counts as given",
    "others": "own label taken out of the counts",
}


def reproduce(run: Run) -> Iterator[PaperTable]:
    claims, recipe = _claims(run), run.recipe("aslam")
    training = run.train(claims, recipe)
    rows = []
    for credit, words in _CREDITS.items():
        model, scores = add_speakers(run, training, credit)
        if credit == "others":  # as the counts stand when a new claim comes
            run.save(replace(training, bundle=model.bundle), recipe, DEPARTURES)
        statement, *others = _rows(claims, model, scores)
        rule = np.array(["false" if counts(claim, credit)["false_counts"] else "true" for claim in claims])
        others.append(["The rule", *measures(np.array([claim.label for claim in claims]), rule, "false")])
        rows += [[f"{name}, {words}", *cells] for name, *cells in others]
    commonest = np.bincount(training.corpus.labels).max() / len(claims)
    yield PaperTable(
        f"LIAR, {len(set(training.corpus.fold))}-fold cross-validation",
        ["Input", *MEASURES],
        [["Statement, in the paper", "89.8", "91.3", "91.6", "91.4"], statement, *rows],
        f"{len(claims):,} claims rated true or false; the commoner class is {percent(commonest)}% of them. "
        "False is the positive class. The counts as given include the claim's own rating. “The rule” calls "
        "a claim false if its speaker's count of false claims is above 0. The paper ranks both inputs below "
        "the statement alone, and attributes last.",
    )


def evaluate(run: Run, folder: Path) -> Iterator[PaperTable]:
    model, claims = ClaimModel.load(folder), _claims(run)
    yield PaperTable(
        "The saved model",
        ["Input", *MEASURES],
        _rows(claims, model, model.scores(claims, run.jobs)),
        f"{len(claims):,} claims rated true or false. Any that the model was trained on flatter it.",
    )


def _claims(run: Run) -> list[Example]:
    [source] = present(run.data, [LIAR])
    claims = [claim for claim in read_claims(run.data, source) if claim.label in ("true", "false")]
    if not claims:
        raise WinnowError("no-data", f"{run.data} has no claims rated true or false. Use the whole of LIAR.")
    return run.sample(claims)


def _rows(claims: Sequence[Example], model: ClaimModel, scores: Mapping[str, Array]) -> list[list[str]]:
    truth, classes = np.array([claim.label for claim in claims]), np.array(model.bundle.manifest.classes)
    return [
        [label, *measures(truth, classes[scores[name].argmax(axis=1)], "false")]
        for name, label in _INPUTS.items()
    ]
