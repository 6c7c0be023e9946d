"""Fits the base learners, and the meta-learner on their out-of-fold scores."""

from dataclasses import dataclass, replace

import numpy as np

from winnow.model.arrays import Array, Arrays, softmax
from winnow_lab.training.chance import above_chance
from winnow_lab.training.fitting import Learned, learn
from winnow_lab.training.jobs import Jobs
from winnow_lab.training.material import TrainingMaterial
from winnow_lab.training.matrices import Matrices
from winnow_lab.training.recipe import Method, Recipe


@dataclass(frozen=True)
class Stacked:
    learners: dict[str, Learned]
    votes: dict[str, Learned]  # each learner's calibration
    meta: Learned

    def parts(self) -> dict[str, Arrays]:
        learners = {f"learners/{name}": learned.arrays for name, learned in self.learners.items()}
        votes = {f"votes/{name}": learned.arrays for name, learned in self.votes.items()}
        return learners | votes | {"meta": self.meta.arrays}


def fit_stack(
    recipe: Recipe, material: TrainingMaterial, matrices: Matrices, seed: int, jobs: Jobs
) -> Stacked:
    here = replace(jobs, workers=1, cache=None, progress=None)  # for fits too small to be worth sending away
    calibration = Method(algorithm="logistic", balance=recipe.meta.balance)
    learners, votes = {}, {}
    for name, method in recipe.learners.items():
        rows = matrices.rows(method.inputs, material.measured_excerpts)
        hints = matrices.inputs[method.inputs[0]].hints
        learners[name] = learn(method, rows, material.lessons, seed, jobs, name, hints)
        votes[name] = learn(calibration, learners[name].out_of_fold, material.lessons, seed, here, name)
    advice = np.hstack([_advice(learned, recipe, material) for learned in learners.values()])
    return Stacked(
        learners, votes, learn(recipe.meta, advice, material.lessons, seed, jobs, "the meta-learner")
    )


def _advice(learned: Learned, recipe: Recipe, material: TrainingMaterial) -> Array:
    """A linear meta-learner would turn a useless learner upside down, and be wrong wherever it is right."""
    on_news = softmax(learned.out_of_fold[: len(material.news)])
    is_useless = recipe.meta.algorithm == "logistic" and above_chance(on_news, material.corpus.labels) <= 0
    return np.zeros_like(learned.out_of_fold) if is_useless else learned.out_of_fold
