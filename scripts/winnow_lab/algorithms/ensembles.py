"""Writes any library's trees as one ONNX graph, which reads only the columns that they test."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from winnow.model.arrays import Array
from winnow.model.scorers.contract import FLOOR
from winnow.model.scorers.graph import ROWS, Graph

IR_VERSION, OPSET, ML_OPSET = 8, 17, 3


@dataclass(frozen=True)
class Tree:
    """An entry for each node, the root first. A row goes left if its value is at most the threshold."""

    left: Array  # -1 at a leaf
    right: Array
    column: Array
    threshold: Array
    values: Array  # what a leaf adds to each class
    zero_left: Array | None = None  # where zeros go, for a library that takes them for missing values


def ensemble(trees: Sequence[Tree], *, shares: bool = False) -> Graph:
    """The sum of the trees; with `shares`, its logarithm."""

    def joined(name: str) -> Array:
        return np.concatenate([getattr(tree, name) for tree in trees])

    sizes = [len(tree.left) for tree in trees]
    tree_ids, node_ids = np.arange(len(trees)).repeat(sizes), np.concatenate(list(map(np.arange, sizes)))
    leaf, values = joined("left") < 0, joined("values")
    columns, places = np.unique(np.where(leaf, 0, joined("column")), return_inverse=True)
    listed = leaf[:, None] & ((values != 0) | (np.arange(values.shape[1]) == 0))  # Each leaf needs one entry.
    leaves, classes = listed.nonzero()
    zeros_missing = trees[0].zero_left is not None
    attributes = {
        "nodes_treeids": tree_ids,
        "nodes_nodeids": node_ids,
        "nodes_modes": np.where(leaf, "LEAF", "BRANCH_LEQ"),
        "nodes_featureids": places,
        "nodes_values": _rounded_down(joined("threshold")),
        "nodes_truenodeids": joined("left").clip(0),
        "nodes_falsenodeids": joined("right").clip(0),
        "target_treeids": tree_ids[leaves],
        "target_nodeids": node_ids[leaves],
        "target_ids": classes,
        "target_weights": values[listed].astype(float),
    } | ({"nodes_missing_value_tracks_true": joined("zero_left").astype(int)} if zeros_missing else {})

    node = helper.make_node
    before = [node("Equal", [ROWS, "zero"], ["absent"]), node("Where", ["absent", "nan", ROWS], ["marked"])]
    total = node(
        "TreeEnsembleRegressor",
        ["marked" if zeros_missing else ROWS],
        ["total"],
        domain="ai.onnx.ml",
        n_targets=values.shape[1],
        **{name: array.tolist() for name, array in attributes.items()},
    )
    after = [node("Add", ["total", "floor"], ["floored"]), node("Log", ["floored"], ["logarithm"])]
    constants = {"zero": 0, "nan": np.nan, "floor": FLOOR}
    graph = helper.make_graph(
        [*before * zeros_missing, total, *after * shares],
        "trees",
        [helper.make_tensor_value_info(ROWS, TensorProto.FLOAT, [None, len(columns)])],
        [helper.make_tensor_value_info("logarithm" if shares else "total", TensorProto.FLOAT, [None, None])],
        [numpy_helper.from_array(np.array(value, np.float32), name) for name, value in constants.items()],
    )
    opsets = [helper.make_opsetid("", OPSET), helper.make_opsetid("ai.onnx.ml", ML_OPSET)]
    model = helper.make_model(graph, ir_version=IR_VERSION, opset_imports=opsets)
    return Graph.of(model.SerializeToString(), columns)


def _rounded_down(thresholds: Array) -> Array:
    """Rounding a threshold up to single precision would send a row just above it the wrong way."""
    nearest = thresholds.astype(np.float32)
    return np.where(nearest > thresholds, np.nextafter(nearest, -np.inf), nearest)
