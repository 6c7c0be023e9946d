"""The arrays that a model is made of."""

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

# SciPy's parts take a fifth of a command's start, and the shipped model needs none. So this package
# imports only `scipy`, which loads a part when it is first used.
if TYPE_CHECKING:
    from scipy.sparse import csr_array

Array = NDArray[Any]
Arrays = dict[str, Array]
type Sparse = csr_array
type Rows = csr_array | Array


def logistic(log_odds: Array) -> Array:
    probabilities: Array = np.exp(-np.logaddexp(0, -log_odds))
    return probabilities


def softmax(scores: Array) -> Array:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True), dtype=np.float64)
    shares: Array = odds / odds.sum(axis=-1, keepdims=True)
    return shares
