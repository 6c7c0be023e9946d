"""Labels, publishers, weights and folds of a set of examples."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold

from winnow.errors import WinnowError
from winnow.model.manifest import NEWS_CLASSES, SKIPPED, UNSURE
from winnow.model.parts import Array
from winnow_lab.example import Example

MAX_CLASSES = 50


@dataclass(frozen=True)
class Corpus:
    classes: tuple[str, ...]
    labels: Array
    groups: Array  # each row's publisher; without `grouped`, each row is its own
    grouped: bool
    given_weights: Array
    fold: Array

    @staticmethod
    def of(examples: Sequence[Example], folds: int, seed: int) -> "Corpus":
        classes = _classes(Counter(example.label for example in examples), folds)
        labels = np.array([classes.index(example.label) for example in examples])
        publishers = Counter(
            label for label, publisher in {(e.label, e.publisher) for e in examples} if publisher
        )
        grouped = all(publishers[name] >= folds for name in classes)
        names = [(grouped and example.publisher) or row for row, example in enumerate(examples)]
        groups = pd.factorize(np.array(names, object))[0]
        fold = np.zeros(len(labels), int)
        splitter = (StratifiedGroupKFold if grouped else StratifiedKFold)(
            folds, shuffle=True, random_state=seed
        )
        for number, (_, held_out) in enumerate(splitter.split(labels, labels, groups if grouped else None)):
            fold[held_out] = number
        return Corpus(classes, labels, groups, grouped, np.array([e.weight for e in examples]), fold)

    def site_weights(self) -> Array:
        """A publisher counts by the square root of its size: its articles are alike."""
        weights: Array = self.given_weights / np.sqrt(np.bincount(self.groups)[self.groups])
        return weights

    def weights(self, balance: str) -> Array:
        weights = self.site_weights() if balance == "publishers" else self.given_weights
        if balance != "none":
            weights = weights / np.bincount(self.labels, weights)[self.labels]
        scaled: Array = weights / weights.mean()
        return scaled


def _classes(sizes: Counter[str], folds: int) -> tuple[str, ...]:
    if not 2 <= len(sizes) <= MAX_CLASSES:
        raise WinnowError(
            "bad-labels",
            f"A model needs 2 to {MAX_CLASSES} labels, not {len(sizes)}. Check the label column.",
        )
    for name, size in sizes.items():
        if name in (UNSURE, SKIPPED):
            raise WinnowError("bad-labels", f"'{name}' is one of Winnow's own verdicts. Rename that label.")
        if size < folds:
            raise WinnowError(
                "bad-labels",
                f"The label '{name}' has {size} rows and needs at least {folds}. "
                f"Add rows, or leave them out with --labels {name}=skip.",
            )
    return (*(name for name in NEWS_CLASSES if name in sizes), *sorted(sizes.keys() - set(NEWS_CLASSES)))
