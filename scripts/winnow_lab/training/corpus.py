"""Labels, publishers, weights and folds of a set of examples."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from sklearn.model_selection import BaseCrossValidator, StratifiedGroupKFold, StratifiedKFold

from winnow.errors import WinnowError
from winnow.model.arrays import Array
from winnow.model.manifest import NEWS_CLASSES, SKIPPED, UNSURE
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
    def of(examples: Sequence[Example], folds: int, seed: int) -> Corpus:
        classes = _classes(Counter(example.label for example in examples), folds)
        labels = np.array([classes.index(example.label) for example in examples])
        publishers = publishers_by_label(examples)
        grouped = all(publishers[name] >= folds for name in classes)
        # Copies of a text of unknown origin count as one publisher, so that they share a fold.
        names = [each.publisher or each.article.text for each in examples]
        groups = pd.factorize(np.array(names, object))[0] if grouped else np.arange(len(examples))
        if grouped:
            fold = _fold(StratifiedGroupKFold(folds, shuffle=True, random_state=seed), labels, groups)
        else:
            distinct, copy_of = _distinct(examples, labels, folds)
            fold = _fold(StratifiedKFold(folds, shuffle=True, random_state=seed), labels[distinct])[copy_of]
        return Corpus(classes, labels, groups, grouped, np.array([e.weight for e in examples]), fold)

    def with_copies(self, rows: Sequence[int], weight: float) -> Corpus:
        """With those rows again at the end, each in the fold of its original."""
        order = np.array([*range(len(self.labels)), *rows])
        weights = self.given_weights[order] * np.where(np.arange(len(order)) < len(self.labels), 1, weight)
        return replace(self.rows(order), given_weights=weights)

    def rows(self, rows: Array | slice) -> Corpus:
        arrays = ("labels", "groups", "given_weights", "fold")
        return replace(self, **{name: getattr(self, name)[rows] for name in arrays})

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


def publishers_by_label(examples: Sequence[Example]) -> Counter[str]:
    return Counter(
        label for label, _ in {(each.label, each.publisher) for each in examples if each.publisher}
    )


def _fold(splitter: BaseCrossValidator, labels: Array, groups: Array | None = None) -> Array:
    fold = np.zeros(len(labels), int)
    for number, (_, held_out) in enumerate(splitter.split(labels, labels, groups)):
        fold[held_out] = number
    return fold


def _distinct(examples: Sequence[Example], labels: Array, folds: int) -> tuple[Array, Array]:
    """The first row with each text, and which of those every row is. A copy in another fold would flatter."""
    texts = pd.factorize(np.array([example.article.text for example in examples], object))[0]
    _, first, copy_of = np.unique(texts * MAX_CLASSES + labels, return_index=True, return_inverse=True)
    every = np.arange(len(labels))
    return (first, copy_of) if np.bincount(labels[first]).min() >= folds else (every, every)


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
                f"The label '{name}' needs at least {folds} rows, and has {size}. Add rows"
                + (f", or leave these out with --labels {name}=skip." if len(sizes) > 2 else "."),
            )
    return (*(name for name in NEWS_CLASSES if name in sizes), *sorted(sizes.keys() - set(NEWS_CLASSES)))
