"""The trainer as a scikit-learn classifier."""

from collections.abc import Iterable, Iterator, Mapping
from os import PathLike, fspath
from pathlib import Path
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import Tags
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_consistent_length, check_is_fitted, column_or_1d

from winnow.errors import WinnowError
from winnow.model.arrays import Array
from winnow.model.bundle import Bundle
from winnow_lab.bundles import card_in, folder_of
from winnow_lab.datasets.labels import NEWS, classes_of, spelt
from winnow_lab.estimators.samples import Samples, articles_in, publishers_in, reading_texts
from winnow_lab.evaluation.scoring import Scored, score
from winnow_lab.example import Example
from winnow_lab.reports.card import model_card
from winnow_lab.training.jobs import Jobs
from winnow_lab.training.recipe import Recipe, load_recipe
from winnow_lab.training.trainer import train

LABELS = "labels"  # in the provenance: for each class, the label that `y` had for it


class WinnowClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """A stack over texts, or over a data frame with a `text` column and, if known, `title` and `publisher`.

    `recipe` is a built-in name, a TOML file, or such a file's content as a dict. `n_jobs=-1` uses all cores.
    """

    def __init__(
        self,
        recipe: str | PathLike[str] | Mapping[str, Any] = "default",
        *,
        random_state: int = 0,
        n_jobs: int | None = None,
    ) -> None:
        self.recipe = recipe
        self.random_state = random_state
        self.n_jobs = n_jobs

    def fit(
        self,
        X: Samples,
        y: Iterable[Any],
        groups: Iterable[Any] | None = None,
        sample_weight: Iterable[float] | None = None,
    ) -> Self:
        """`groups` gives each row's publisher, so that the stack's own folds keep publishers apart."""
        X = list(X) if isinstance(X, Iterator) else X
        labels = column_or_1d(y, warn=True)
        check_classification_targets(labels)
        articles = articles_in(X)
        publishers = publishers_in(X) if groups is None else [_publisher(group) for group in groups]
        weights = np.ones(len(articles)) if sample_weight is None else np.array(list(sample_weight), float)
        check_consistent_length(articles, labels, publishers, weights)
        class_of = _class_of_each(np.unique(labels).tolist())
        examples = [
            Example(article, class_of[label], publisher, weight=weight)
            for article, label, publisher, weight in zip(articles, labels, publishers, weights, strict=True)
            if weight > 0
        ]
        try:
            recipe = self._recipe()
            training = train(examples, recipe, seed=self.random_state or 0, jobs=self._jobs())
        except WinnowError as error:
            raise ValueError(error.message) from error
        training.bundle.manifest.provenance[LABELS] = {name: label for label, name in class_of.items()}
        return self._holding(training.bundle, model_card(training, recipe))

    def predict_proba(self, X: Samples) -> Array:
        """A column for each of `classes_`."""
        return self._score(X).probabilities[:, self._columns]

    def predict(self, X: Samples) -> Array:
        """The likeliest class, however unsure. `verdicts` is the careful answer."""
        likeliest = self.predict_proba(X).argmax(axis=1)
        predicted: Array = self.classes_[likeliest]
        return predicted

    def score(self, X: Samples, y: Iterable[Any], sample_weight: Iterable[float] | None = None) -> float:
        """Accuracy. "real" and "fake" count as the classes that they mean."""
        predicted, labels = self.predict(X), column_or_1d(y).tolist()
        own = dict(zip(np.array(self.bundle_.manifest.classes)[self._columns], self.classes_, strict=True))
        meant = {
            label: label if label in self.classes_.tolist() else own.get(_meaning(label))
            for label in set(labels)
        }
        if all(each is None for each in meant.values()):
            raise ValueError(f"y has none of this model's labels, which are {self.classes_.tolist()}.")
        check_consistent_length(predicted, labels)
        right = [meant[label] == answer for label, answer in zip(labels, predicted, strict=True)]
        return float(np.average(right, weights=None if sample_weight is None else list(sample_weight)))

    def verdicts(self, X: Samples) -> Array:
        """As `winnow.check` gives them: a class, `unsure` or `skipped`."""
        return self._score(X).verdicts

    def save(self, folder: str | PathLike[str]) -> None:
        """As a bundle, which `winnow serve --model` and `winnow.check(model=...)` take."""
        check_is_fitted(self)
        self.bundle_.save(Path(folder), self.card_)

    @classmethod
    def load(cls, folder: str | PathLike[str] = "shipped") -> Self:
        """Fitted already. Its `recipe` is not restored: `fit` would train the default one."""
        return cls()._holding(Bundle.load(folder_of(folder)), card_in(folder_of(folder)))

    def _holding(self, bundle: Bundle, card: str) -> Self:
        given = bundle.manifest.provenance.get(LABELS, {})
        labels = np.array([given.get(name, name) for name in bundle.manifest.classes])
        self.bundle_, self.card_, self._columns = bundle, card, labels.argsort()
        self.classes_ = labels[self._columns]
        return self

    def _score(self, X: Samples) -> Scored:
        check_is_fitted(self)
        return score(self.bundle_, articles_in(X), self._jobs())

    def _recipe(self) -> Recipe:
        if isinstance(self.recipe, Mapping):
            return Recipe.model_validate({"name": "default", **self.recipe})
        return load_recipe(fspath(self.recipe))

    def _jobs(self) -> Jobs:
        return Jobs(workers=self.n_jobs or 1)

    def __sklearn_tags__(self) -> Tags:
        return reading_texts(super().__sklearn_tags__())


def _meaning(label: Any) -> str | None:
    return NEWS.get(spelt(label)) if isinstance(label, str) else None


def _publisher(group: Any) -> str | None:
    return None if pd.isna(group) else str(group)


def _class_of_each(labels: list[Any]) -> dict[Any, str]:
    """Fake and real become Winnow's own classes. `True` might mean either, so it stays as it is."""
    names = [spelt(label) if isinstance(label, str) else str(label) for label in labels]
    classes = list(map(classes_of(names).__getitem__, names))
    are_distinct = len(set(classes)) == len(labels) and all(classes)
    return dict(zip(labels, classes if are_distinct else map(str, labels), strict=True))
