"""All that `evaluate` finds, as the data that `--json` prints and the reports draw."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from winnow.errors import WinnowError
from winnow.files.rows import column_key
from winnow.model.manifest import RELIABLE, SKIPPED, UNSURE
from winnow_lab.datasets.dataset import ID, URL, Dataset
from winnow_lab.datasets.facets import PUBLISHER, categories
from winnow_lab.evaluation.metrics import share, verdict_rates
from winnow_lab.evaluation.predictions import Predictions, defined
from winnow_lab.evaluation.significance import bootstrap
from winnow_lab.example import Example

Results = dict[str, Any]

MISTAKES_PER_LABEL = 8
EXCERPT_CHARS = 280
MOST_SLICES = 2000


def results(dataset: Dataset, predictions: Predictions, table: pd.DataFrame, by: Sequence[str]) -> Results:
    """`table` holds the examples' facets, and `by` the columns to add to the usual ones."""
    examples, labels = dataset.examples, predictions.labels
    assert predictions.verdicts is not None
    publishers = [example.publisher for example in examples]
    columns = dict.fromkeys([*by, *categories(table), *([PUBLISHER] if any(publishers) else [])])
    rates = verdict_rates(labels, predictions.verdicts)
    occurring = [name for name in predictions.classes if name in rates]
    return {
        "articles": len(examples),
        "publishers": len(set(filter(None, publishers))),
        "skipped_rows": dict(dataset.skipped),
        **predictions.figures(),
        "intervals": bootstrap(predictions.statistics(), publishers),
        "classes": {name: _class_figures(predictions, name) for name in occurring},
        "confusion": {name: _predicted_as(predictions, name) for name in occurring},
        "verdict_rates": {
            name: {
                verdict: rates[name].get(verdict, 0.0) for verdict in (*predictions.classes, UNSURE, SKIPPED)
            }
            for name in occurring
        },
        "by": {column: _slices(predictions, table[column]) for column in columns},
        "mistakes": [mistake for name in occurring for mistake in _mistakes(examples, predictions, name)],
    }


def own_columns(table: pd.DataFrame, names: Sequence[str]) -> list[str]:
    """The data's spelling of the columns that the user named."""
    own = {column_key(name): name for name in table}
    for name in names:
        if column_key(name) not in own:
            raise WinnowError(
                "missing-column",
                f"--by {name} is no column of the data. Choose from {', '.join(table):.400}.",
            )
    return [own[column_key(name)] for name in names]


def _class_figures(predictions: Predictions, name: str) -> dict[str, float | None]:
    actual, called = predictions.labels == name, predictions.predicted == predictions.classes.index(name)
    return {
        "articles": int(actual.sum()),
        "precision": defined(share(actual, called)),
        "recall": share(called, actual),
        "f1": float(2 * (actual & called).sum() / (actual.sum() + called.sum())),
        "auc": defined(predictions.against_the_rest(name).auc()),
    }


def _predicted_as(predictions: Predictions, name: str) -> dict[str, int]:
    counts = np.bincount(
        predictions.predicted[predictions.labels == name], minlength=len(predictions.classes)
    )
    return dict(zip(predictions.classes, counts.tolist(), strict=True))


def _slices(predictions: Predictions, values: pd.Series) -> list[dict[str, Any]]:
    """The largest first."""
    groups = sorted(values.groupby(values).indices.items(), key=lambda group: -len(group[1]))
    return [
        {
            "value": value,
            "articles": len(rows),
            "labels": dict(Counter(predictions.labels[rows].tolist()).most_common()),
            **predictions.rows(rows).figures(),
        }
        for value, rows in groups[:MOST_SLICES]
    ]


def _mistakes(examples: Sequence[Example], predictions: Predictions, label: str) -> list[dict[str, Any]]:
    """The wrong verdicts that were surest. Calling satire unreliable, or the reverse, is a lesser fault."""
    verdicts = predictions.verdicts
    assert verdicts is not None
    others = [name for name in predictions.classes if name != label]
    wrong = ((predictions.labels == label) & np.isin(verdicts, others)).nonzero()[0].tolist()
    sureness = {
        row: predictions.probabilities[row, predictions.classes.index(verdicts[row])] for row in wrong
    }
    worst = sorted(wrong, key=lambda row: (verdicts[row] != RELIABLE, -sureness[row]))
    return [
        {
            "id": examples[row].columns.get(ID),
            "url": examples[row].columns.get(URL) or None,
            "publisher": examples[row].publisher,
            "title": examples[row].article.title,
            "excerpt": " ".join(examples[row].article.text[:EXCERPT_CHARS].split()),
            "label": label,
            "verdict": str(verdicts[row]),
            "probability": float(sureness[row]),
        }
        for row in worst[:MISTAKES_PER_LABEL]
    ]
