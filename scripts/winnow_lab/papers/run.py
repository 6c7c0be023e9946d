"""What every reproduction does: sizing, splitting, training and predicting."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from sklearn.model_selection import train_test_split

from winnow.model.arrays import Array
from winnow.model.inputs.sequence import Tokens
from winnow_lab.audit.checks import audit
from winnow_lab.datasets.dataset import Dataset
from winnow_lab.evaluation.scoring import score
from winnow_lab.example import Example
from winnow_lab.papers.table import departures_list
from winnow_lab.reports.card import audit_section, model_card
from winnow_lab.training.corpus import Corpus
from winnow_lab.training.jobs import Jobs
from winnow_lab.training.recipe import Method, Recipe, load_recipe
from winnow_lab.training.trainer import Training, train
from winnow_lab.training.word_vectors import with_vectors

STACK = "stack"
QUICK = "A quick run only shows that everything works. Its figures can't be compared with the paper's."
TEST_SHARE = 0.2
QUICK_ROWS, QUICK_TERMS, QUICK_LENGTH = 200, 500, 32
QUICK_PARAMS = {"trees": 10, "rounds": 10, "epochs": 2}
QUICK_DEFAULTS = {"forest": "trees", "adaboost": "trees", "xgboost": "rounds", "lightgbm": "rounds"}


@dataclass(frozen=True)
class Trial:
    """A model, and what it and each of its learners made of the rows held out from it."""

    training: Training
    tested_on: list[Example]
    truth: Array
    predicted: dict[str, Array]  # class names, for each learner and for `STACK`

    def right(self, name: str) -> Array:
        return np.asarray(self.predicted[name] == self.truth)


@dataclass(frozen=True)
class Run:
    data: Path
    unseen: Path | None = None
    quick: bool = False
    vectors: Path | None = None
    out: Path | None = None
    seed: int = 0
    jobs: Jobs = field(default_factory=Jobs)

    def recipe(self, name: str) -> Recipe:
        recipe = load_recipe(name)
        recipe = with_vectors(recipe, self.vectors) if self.vectors else recipe
        if not self.quick:
            return recipe
        inputs = {
            name: spec.model_copy(
                update=({"max_terms": QUICK_TERMS} if hasattr(spec, "max_terms") else {})
                | ({"length": QUICK_LENGTH} if isinstance(spec, Tokens) else {})
            )
            for name, spec in recipe.inputs.items()
        }
        learners = {name: self.sized(learner) for name, learner in recipe.learners.items()}
        return recipe.model_copy(
            update={"folds": 2, "inputs": inputs, "learners": learners, "meta": self.sized(recipe.meta)}
        )

    def sized[AnyMethod: Method](self, method: AnyMethod) -> AnyMethod:
        if not self.quick:
            return method
        names = {*method.params, QUICK_DEFAULTS.get(method.algorithm)}
        small = {name: value for name, value in QUICK_PARAMS.items() if name in names}
        return method.model_copy(update={"params": method.params | small})

    def sample(self, examples: list[Example]) -> list[Example]:
        few = self.quick and len(examples) > QUICK_ROWS
        return random.Random(self.seed).sample(examples, QUICK_ROWS) if few else examples

    def train(self, examples: Sequence[Example], recipe: Recipe, repeat: int = 0) -> Training:
        return train(examples, recipe, seed=self.seed + repeat, jobs=self.jobs)

    def hold_out(self, examples: list[Example], recipe: Recipe) -> Trial:
        """A random 80:20 split, stratified. The same labels give the same split."""
        Corpus.of(examples, round(1 / TEST_SHARE), self.seed)  # Refuses labels with too few rows to split.
        seen, held = train_test_split(
            examples, test_size=TEST_SHARE, random_state=self.seed, stratify=[each.label for each in examples]
        )
        training = self.train(seen, recipe)
        scored = score(training.bundle, [example.article for example in held], self.jobs)
        scores = dict(zip(recipe.learners, scored.learners.swapaxes(0, 1), strict=True))
        scores[STACK] = scored.probabilities
        predicted = {name: np.array(scored.classes)[each.argmax(axis=1)] for name, each in scores.items()}
        return Trial(training, held, np.array([example.label for example in held]), predicted)

    def save(self, training: Training, recipe: Recipe, departures: Sequence[str]) -> None:
        if self.out:
            findings = audit(training.examples, files_are_splits=False)
            notes = departures_list([QUICK, *departures] if self.quick else departures)
            card = model_card(training, recipe, audit_section(Dataset(training.examples), findings), notes)
            training.bundle.save(self.out, card)


def labels_of(recipe: Recipe) -> dict[str, str]:
    return {name: learner.label or name for name, learner in recipe.learners.items()} | {STACK: "**Stack**"}
