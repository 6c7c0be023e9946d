"""scikit-learn's decision tree, and its ensembles of them."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse import csr_array
from sklearn.ensemble import AdaBoostClassifier, RandomForestClassifier
from sklearn.tree import DecisionTreeClassifier

from winnow.model.arrays import Array
from winnow.model.scorers.contract import FLOOR, log_shares
from winnow.model.scorers.graph import Graph
from winnow_lab.algorithms.contract import Task, dense_if_full
from winnow_lab.algorithms.ensembles import Tree, ensemble

MAX_BOOSTED_DEPTH = 4


def _tree(member: Any, values: Array) -> Tree:
    tree = member.tree_
    return Tree(tree.children_left, tree.children_right, tree.feature, tree.threshold, values)


@dataclass
class FittedForest:
    model: Any

    def scores(self, rows: csr_array | Array) -> Array:
        return log_shares(self.model.predict_proba(rows))

    def export(self) -> Graph:
        members = getattr(self.model, "estimators_", [self.model])
        return ensemble([_tree(each, each.tree_.value[:, 0] / len(members)) for each in members], shares=True)


@dataclass
class FittedAdaBoost:
    """Each class scores the weights of the trees that vote for it, which estimates its log-probability.

    scikit-learn divides those by their total, which keeps every probability near chance.
    """

    model: Any

    def scores(self, rows: csr_array | Array) -> Array:
        votes = [self._votes(each.predict(rows), weight) for each, weight in self._members()]
        return np.asarray(np.sum(votes, axis=0))

    def export(self) -> Graph:
        return ensemble(
            [
                _tree(each, self._votes(each.tree_.value[:, 0].argmax(axis=1), weight))
                for each, weight in self._members()
            ]
        )

    def _members(self) -> list[tuple[Any, float]]:
        model = self.model
        # A first tree without errors ends the boosting, and scikit-learn gives it a token weight.
        weights = model.estimator_weights_ if model.estimator_errors_[0] > 0 else [-np.log(FLOOR)]
        return list(zip(model.estimators_, weights, strict=False))

    def _votes(self, labels: Array, weight: float) -> Array:
        votes: Array = weight * np.eye(self.model.n_classes_)[labels]
        return votes


def _fit(model: Any, task: Task) -> Any:
    return model.fit(dense_if_full(task.rows), task.labels, task.weights)


def tree(task: Task, max_depth: int | None = None) -> FittedForest:
    return FittedForest(_fit(DecisionTreeClassifier(max_depth=max_depth, random_state=task.seed), task))


def forest(task: Task, trees: int = 100, max_depth: int | None = None, min_leaf: int = 1) -> FittedForest:
    model = RandomForestClassifier(
        trees, max_depth=max_depth, min_samples_leaf=min_leaf, random_state=task.seed
    )
    return FittedForest(_fit(model, task))


def bagging(task: Task, trees: int = 10) -> FittedForest:
    """Bagged trees are a forest in which each split may use any column."""
    return FittedForest(_fit(RandomForestClassifier(trees, max_features=None, random_state=task.seed), task))


def adaboost(task: Task, trees: int = 50, max_depth: int | None = None) -> FittedAdaBoost:
    """Stumps for two classes. With more, a stump can name only two of them, so the trees are deeper."""
    member = DecisionTreeClassifier(max_depth=max_depth or min(int(task.labels.max()), MAX_BOOSTED_DEPTH))
    return FittedAdaBoost(_fit(AdaBoostClassifier(member, n_estimators=trees, random_state=task.seed), task))
