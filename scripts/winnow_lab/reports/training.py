"""What training found, as tables for the terminal and the model card."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from winnow.model.arrays import softmax
from winnow_lab.evaluation.predictions import Predictions
from winnow_lab.example import Example
from winnow_lab.reports.wording import AT_CHANCE, UNGROUPED, TextTable, figures_table
from winnow_lab.training.chance import above_chance
from winnow_lab.training.corpus import publishers_by_label
from winnow_lab.training.trainer import Training

CLEARLY = 2  # standard errors


def data_table(examples: Sequence[Example]) -> TextTable:
    sizes = Counter(example.label for example in examples)
    publishers = publishers_by_label(examples)
    return TextTable(
        ["Label", "Articles", "Publishers"],
        [[f"{label:.60}", f"{size:,}", f"{publishers[label]:,}"] for label, size in sizes.most_common(50)],
    )


def folds_sentence(training: Training) -> str:
    folds = len(set(training.corpus.fold))
    kind = "grouped by publisher" if training.corpus.grouped else "stratified"
    return f"Cross-validated in {folds} folds, {kind}"


def scores_caveat(training: Training) -> str:
    """What a reader of the scores must know, if anything."""
    if above_chance(training.probabilities, training.corpus.labels) < CLEARLY:
        return AT_CHANCE
    return "" if training.corpus.grouped else UNGROUPED


def scores_table(training: Training) -> TextTable:
    classes, labels = training.corpus.classes, np.array([example.label for example in training.examples])
    answers = {name: softmax(scores) for name, scores in training.learners.items()}
    figures = {
        name: Predictions(classes, labels, probabilities).figures()
        for name, probabilities in (answers | {"the stack": training.probabilities}).items()
    }
    return figures_table("Learner", figures, ("auc", "caught", "accuracy", "macro_f1"))
