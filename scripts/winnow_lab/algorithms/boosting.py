"""LightGBM and XGBoost. Both fit a tree for each class in each round, or one tree for two classes."""

import json
from dataclasses import dataclass
from typing import Any

import lightgbm as lgb
import numpy as np
import xgboost as xgb
from scipy.sparse import csr_array, csr_matrix

from winnow.model.arrays import Array
from winnow.model.scorers.graph import Graph
from winnow_lab.algorithms.contract import Task
from winnow_lab.algorithms.ensembles import Tree, ensemble
from winnow_lab.algorithms.linear import per_class


def _for_class(values: Any, number: int, classes: int) -> Array:
    """The leaf values of the tree with this number, in its class's column."""
    return np.outer(values, np.eye(classes)[1 if classes == 2 else number % classes])


@dataclass
class FittedLightGBM:
    booster: Any
    classes: int

    def scores(self, rows: csr_array | Array) -> Array:
        raw = self.booster.predict(csr_matrix(rows), raw_score=True, num_threads=1)
        return per_class(raw.reshape(rows.shape[0], -1))

    def export(self) -> Graph:
        return ensemble([self._tree(tree) for tree in self.booster.dump_model()["tree_info"]])

    def _tree(self, tree: dict[str, Any]) -> Tree:
        nodes, left = [tree["tree_structure"]], []
        for node in nodes:  # Grows as it goes: breadth first.
            left.append(len(nodes) if "left_child" in node else -1)
            nodes += [node[side] for side in ("left_child", "right_child") if side in node]
        column, threshold, values = (
            np.array([node.get(name, 0) for node in nodes])
            for name in ("split_feature", "threshold", "leaf_value")
        )
        values = _for_class(values, tree["tree_index"], self.classes)
        return Tree(np.array(left), np.array(left) + 1, column, threshold, values)


def lightgbm(task: Task, rounds: int = 100, leaves: int = 31, learning_rate: float = 0.1) -> FittedLightGBM:
    classes = int(task.labels.max()) + 1
    settings = {
        **({"objective": "binary"} if classes == 2 else {"objective": "multiclass", "num_class": classes}),
        "num_leaves": leaves,
        "learning_rate": learning_rate,
        "seed": task.seed,
        "deterministic": True,
        "force_row_wise": True,
        "num_threads": 1,
        "verbosity": -1,
    }
    data = lgb.Dataset(csr_matrix(task.rows), task.labels, weight=task.weights)
    return FittedLightGBM(lgb.train(settings, data, rounds), classes)


@dataclass
class FittedXGBoost:
    booster: Any
    classes: int

    def scores(self, rows: csr_array | Array) -> Array:
        raw = self.booster.predict(xgb.DMatrix(rows, missing=0, nthread=1), output_margin=True)
        return per_class(raw.reshape(rows.shape[0], -1))

    def export(self) -> Graph:
        trees = json.loads(self.booster.save_raw("json"))["learner"]["gradient_booster"]["model"]["trees"]
        return ensemble([self._tree(tree) for tree in trees])

    def _tree(self, tree: dict[str, Any]) -> Tree:
        conditions = np.array(tree["split_conditions"], np.float32)  # At a leaf, its value.
        return Tree(
            np.array(tree["left_children"]),
            np.array(tree["right_children"]),
            np.array(tree["split_indices"]),
            np.nextafter(conditions, -np.inf),  # XGBoost tests for "less than".
            _for_class(conditions, tree["id"], self.classes),
            np.array(tree["default_left"]),
        )


def xgboost(task: Task, rounds: int = 100, max_depth: int = 6, learning_rate: float = 0.3) -> FittedXGBoost:
    classes = int(task.labels.max()) + 1
    many = {"objective": "multi:softprob", "num_class": classes}
    settings = {
        **({"objective": "binary:logistic"} if classes == 2 else many),
        "base_score": 0.5 if classes == 2 else 0,  # No intercept, so that the trees are the whole model.
        "max_depth": max_depth,
        "eta": learning_rate,
        "seed": task.seed,
        "nthread": 1,
    }
    data = xgb.DMatrix(task.rows, task.labels, weight=task.weights, missing=0, nthread=1)
    return FittedXGBoost(xgb.train(settings, data, rounds), classes)
