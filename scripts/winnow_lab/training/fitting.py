"""Fits one learner: on each fold for honest scores, then on everything."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.sparse import csr_array
from sklearn.model_selection import ParameterGrid

from winnow.errors import WinnowError
from winnow.model.arrays import Array, Arrays
from winnow_lab.algorithms import algorithm
from winnow_lab.algorithms.contract import Task
from winnow_lab.training.corpus import Corpus
from winnow_lab.training.jobs import Jobs
from winnow_lab.training.recipe import Method


@dataclass(frozen=True)
class Learned:
    kind: str
    arrays: Arrays
    params: dict[str, Any]
    out_of_fold: Array


def learn(
    method: Method,
    rows: csr_array | Array,
    corpus: Corpus,
    seed: int,
    jobs: Jobs,
    name: str,
    hints: Arrays | None = None,
) -> Learned:
    task = Task(rows, corpus.labels, corpus.weights(method.balance), seed, hints or {})
    held_out = [corpus.fold == number for number in np.unique(corpus.fold)]
    nothing = np.zeros(len(corpus.fold), bool)
    candidates = [method.params | choice for choice in ParameterGrid(method.grid)]

    def fit(all_params: list[dict[str, Any]], masks: list[Array]) -> list[Any]:
        calls = [(method.algorithm, params, task, mask) for params in all_params for mask in masks]
        return list(jobs.map(_fit_without, calls, f"Fitting {name}"))

    # With nothing to choose, the final fit shares the cores with the folds.
    results = iter(fit(candidates, held_out if method.grid else [*held_out, nothing]))
    scores = np.zeros((len(candidates), len(corpus.labels), len(corpus.classes)), np.float32)
    for candidate in scores:
        for mask in held_out:
            candidate[mask] = next(results)
    best = int(np.argmax((scores.argmax(axis=2) == corpus.labels) @ task.weights))
    kind, arrays = fit([candidates[best]], [nothing])[0] if method.grid else next(results)
    return Learned(kind, arrays, candidates[best], scores[best])


def _fit_without(
    name: str, params: dict[str, Any], task: Task, held_out: Array
) -> Array | tuple[str, Arrays]:
    """The scores of the held-out rows; or, when there are none, the fitted learner as data."""
    kept = (~held_out).nonzero()[0]
    rows = task.rows[kept] if held_out.any() else task.rows  # A large matrix is not copied for nothing.
    task_without = replace(task, rows=rows, labels=task.labels[kept], weights=task.weights[kept])
    try:
        fitted = algorithm(name)(task_without, **params)
    except (TypeError, ValueError) as error:
        raise WinnowError(
            "bad-recipe", f"{name} can't be fitted with {params}: {str(error).rstrip('.')}. Mend the recipe."
        ) from error
    if held_out.any():
        return fitted.scores(task.rows[held_out.nonzero()[0]])
    scorer = fitted.export()
    return scorer.kind, scorer.arrays
