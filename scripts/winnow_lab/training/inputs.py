"""Fits the arrays of each kind of input. No labels are used, so all folds share them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import singledispatch
from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import csr_array, vstack

from winnow.features.table import GROUP_OF
from winnow.model.arrays import Array, Arrays
from winnow.model.inputs import Input
from winnow.model.inputs.linguistic import Linguistic
from winnow.model.inputs.terms import Terms
from winnow.model.vectors import matrix
from winnow.text.keys import Keys

SPLINE_QUANTILES = (0.02, 0.25, 0.5, 0.75, 0.9, 0.99)
BATCH = 2000


@dataclass(frozen=True)
class FittedInput:
    spec: Input
    arrays: Arrays
    rows: csr_array
    hints: Arrays = field(default_factory=dict)  # for learners only, such as pretrained vectors
    kept: Array | None = None  # the places in a measurement of the features that selection left

    def narrowed(self, measurement: Array) -> Array:
        return measurement if self.kept is None else measurement[self.kept]


def encode(spec: Input, arrays: Arrays, measurements: Sequence[Array]) -> csr_array:
    batches = (measurements[start : start + BATCH] for start in range(0, len(measurements), BATCH))
    return vstack([matrix([spec.encode(each, arrays) for each in batch]) for batch in batches], format="csr")


@singledispatch
def fit_input(spec: Any, measurements: Sequence[Array], groups: Array) -> FittedInput:
    """`groups` numbers each row's publisher, or each row where publishers are too few."""
    raise TypeError(f"no way to fit {type(spec).__name__}")


@fit_input.register
def _linguistic(spec: Linguistic, measurements: Sequence[Array], groups: Array) -> FittedInput:
    table = pd.DataFrame(np.array(measurements), columns=list(spec.features))
    kept = None
    if spec.max_correlation:
        kept = table.columns.get_indexer(pd.Index(_uncorrelated(table, spec.max_correlation)))
        table = table.iloc[:, kept]
        spec = spec.model_copy(update={"features": tuple(table.columns)})
    if spec.scale == "standard":
        low, span = table.mean().to_numpy()[:, None], table.std().to_numpy()[:, None]
    else:
        knots = table.quantile(np.array(SPLINE_QUANTILES if spec.scale == "splines" else (0, 1))).to_numpy().T
        low, span = knots[:, :-1], np.diff(knots)
    # An endless span switches off a ramp, or a feature, that never varies.
    arrays = {
        "low": np.nan_to_num(low),
        "span": np.where(span > 1e-9, span, np.inf),
        "centre": np.zeros(low.shape),
    }
    values = table.to_numpy()
    if spec.scale == "splines":
        arrays["centre"] = np.ma.masked_invalid(spec.scaled(values, arrays)).mean(axis=0).filled(0)
    return FittedInput(spec, arrays, encode(spec, arrays, list(values)), kept=kept)


def _uncorrelated(table: pd.DataFrame, limit: float) -> list[str]:
    correlation = table.corr().abs()
    kept: list[str] = []
    for name in table.columns:
        if not any(GROUP_OF[name] is GROUP_OF[other] and correlation[name][other] > limit for other in kept):
            kept.append(name)
    return kept


@fit_input.register
def _terms(spec: Terms, measurements: Sequence[Array], groups: Array) -> FittedInput:
    arrays: Arrays = {}
    if spec.skeleton:
        arrays["common"] = most_used(lambda row: measurements[row][0], groups, 1, spec.skeleton)
    arrays["vocabulary"] = most_used(
        lambda row: np.concatenate(spec.grams(measurements[row], arrays)),
        groups,
        spec.min_publishers,
        spec.max_terms,
    )
    counts = encode(spec.model_copy(update={"weighting": "tf"}), arrays, measurements)
    documents = np.bincount(counts.indices, minlength=counts.shape[1])
    del counts
    arrays["idf"] = (1 + np.log((1 + len(measurements)) / (1 + documents))).astype(np.float32)
    return FittedInput(spec, arrays, encode(spec, arrays, measurements))


def most_used(keys_of: Callable[[int], Keys], groups: Array, least: int, most: int) -> Keys:
    """The sorted keys that most groups use: up to `most`, each used by `least` groups or more."""
    members = pd.Series(groups).groupby(groups).indices.values()
    used = np.concatenate([pd.unique(np.concatenate([keys_of(row) for row in rows])) for rows in members])
    keys, users = np.unique(used, return_counts=True)
    # A small corpus can't meet a large corpus's bar.
    enough = (users >= min(least, max(len(members) // 10, 1))).nonzero()[0]
    if not len(enough):
        return np.zeros(1, keys.dtype)  # Data without headlines, say: the input has one column, always empty.
    return np.sort(keys[enough[np.argsort(-users[enough], kind="stable")[:most]]])
