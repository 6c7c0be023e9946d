"""Another system's output, from a table with a row for each article."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit

from winnow.errors import WinnowError
from winnow.files.rows import cell_text
from winnow.files.tables import read_table
from winnow.model.arrays import Array, softmax
from winnow.model.manifest import NEWS_CLASSES, RELIABLE, SKIPPED, UNRELIABLE, UNSURE
from winnow_lab.datasets.dataset import ID
from winnow_lab.datasets.labels import NEWS, classes_of, refuse_ambiguous, spelt
from winnow_lab.evaluation.predictions import Predictions
from winnow_lab.example import Example

ANSWER = ("verdict", "prediction", "predicted", "predicted-label", "pred", "y-pred")
SCORE = ("score", "probability", "prob", "proba", "confidence")
_AROUND_A_CLASS = re.compile(r"^(?:probabilit(?:y|ies)|proba?|score|p)[-.]|-(?:probability|proba?|score)$")


def read_predictions(path: Path, examples: Sequence[Example], meanings: Mapping[str, str]) -> Predictions:
    """A row for each example, even of a label that the other system does not know."""
    labels = np.array([example.label for example in examples])
    known = list(dict.fromkeys(labels.tolist()))
    if UNRELIABLE in known or RELIABLE in known:
        known = list(dict.fromkeys([*NEWS_CLASSES, *known]))
    table = _aligned(_table(path, [ID, "label", *ANSWER, *SCORE, *NEWS, *known]), examples, path)

    named = {_class_named(_AROUND_A_CLASS.sub("", column), known, meanings): column for column in table}
    columns = {name: named[name] for name in known if name in named}
    score = _first(table, SCORE)
    # Beside probabilities, a `label` is the true one. Hugging Face's pipelines give theirs with a `score`.
    is_pipeline = not columns and (not score or _numbers(table[[score]], path).min() >= 1 / len(set(labels)))
    answer = _first(table, (*ANSWER, "label") if is_pipeline else ANSWER)
    answers = _answers(table[answer], path, known, meanings) if answer else None
    if answer == "label" and score and np.array_equal(np.asarray(answers), labels):
        raise WinnowError(
            "bad-file",
            f"The `label` column of {path} is right in every row. If it holds the true labels, leave it out; "
            "if it holds the system's answers, name it `prediction`.",
        )

    if len(columns) > 1:
        classes, probabilities = tuple(columns), _shares(_numbers(table[list(columns.values())], path))
    elif answers is not None and is_pipeline:
        classes = tuple(name for name in known if name in answers or name in labels)
        sureness = _numbers(table[[score]], path).clip(0, 1) if score else np.ones((len(table), 1))
        rest = (1 - sureness) / max(len(classes) - 1, 1)
        probabilities = _shares(np.where(answers[:, None] == np.array(classes), sureness, rest))
    elif columns or (score and UNRELIABLE in known):
        [(name, column)] = columns.items() or [(UNRELIABLE, str(score))]
        other = next(each for each in known if each != name)
        values = _numbers(table[[column]], path)
        chance = values if _are_shares(values) else expit(values)
        classes, probabilities = (other, name), np.hstack([1 - chance, chance])
    else:
        raise WinnowError(
            "missing-column",
            f"{path} needs a column of probabilities named after each class, or a `prediction`. "
            f"Its columns are {', '.join(table):.400}.",
        )
    likeliest = np.array(classes)[probabilities.argmax(axis=1)]
    return Predictions(classes, labels, probabilities, likeliest if answers is None else answers)


def _table(path: Path, wanted: list[str]) -> pd.DataFrame:
    rows = []
    for row in read_table(path, wanted + [f"{start}_{name}" for start in ("p", "prob") for name in wanted]):
        if row.error:
            raise WinnowError("bad-file", f"In {path}: {row.error}")
        rows.append(row.cells)
    table = pd.json_normalize(rows).map(cell_text).rename(columns=spelt)
    return table.loc[:, ~table.columns.duplicated()]


def _aligned(table: pd.DataFrame, examples: Sequence[Example], path: Path) -> pd.DataFrame:
    """By `id` if the data has those, and otherwise by order."""
    ids = pd.Index([str(example.columns[ID]) for example in examples])
    if ID in table and ids.isin(table[ID]).any():
        if table[ID].duplicated().any() or ids.has_duplicates:
            fault = "Some articles share an id. Give each its own, or leave the column out."
        elif len(missing := ids.difference(pd.Index(table[ID]))):
            fault = f"It lacks {len(missing):,} of the articles, such as {missing[0]:.60}. Add those."
        else:
            return table.set_index(ID).loc[ids]
    elif len(table) == len(examples):
        return table
    else:
        fault = f"It has {len(table):,} rows for {len(examples):,} articles. Give both files an `id` column."
    raise WinnowError("bad-file", f"{path} can't be matched with the data. {fault}")


def _first(table: pd.DataFrame, names: Iterable[str]) -> str | None:
    return next((name for name in names if name in table), None)


def _class_named(name: str, known: list[str], meanings: Mapping[str, str]) -> str:
    meant = meanings.get(name, name)
    return classes_of([meant], known)[meant]


def _answers(column: pd.Series, path: Path, known: list[str], meanings: Mapping[str, str]) -> Array:
    written = column.map(spelt)
    refuse_ambiguous(path, str(column.name), set(written), meanings)
    answers: Array = written.map(lambda name: _class_named(name, known, meanings)).to_numpy(str)
    if unknown := sorted(set(answers.tolist()) - {*known, UNSURE, SKIPPED}):
        raise WinnowError(
            "bad-labels",
            f"{path} predicts '{unknown[0]:.60}', which is no label of the data. Say what it means, as in "
            f"--labels {path.name}:{unknown[0]:.60}={known[0]}.",
        )
    return answers


def _numbers(columns: pd.DataFrame, path: Path) -> Array:
    """A row without any, as for a skipped article, gives no class the lead."""
    written = columns.apply(lambda column: column.str.replace(",", "."))
    values: Array = written.apply(pd.to_numeric, errors="coerce").to_numpy(float, copy=True)
    values[(columns == "").all(axis=1)] = 1 / max(columns.shape[1], 2)
    if not np.isfinite(values).all():
        row, place = np.argwhere(~np.isfinite(values))[0]
        raise WinnowError(
            "bad-file",
            f"{path} has '{columns.iat[row, place]:.40}' under {columns.columns[place]}. Give a number.",
        )
    return values


def _are_shares(values: Array) -> bool:
    return bool(values.min() >= 0 and values.max() <= 1)


def _shares(values: Array) -> Array:
    """From probabilities, which may be rounded, or from logits."""
    return softmax(np.log(values.clip(1e-12)) if _are_shares(values) else values)
