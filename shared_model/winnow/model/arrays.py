"""The arrays that a model is made of."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Arrays = dict[str, Array]


def softmax(scores: Array) -> Array:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True), dtype=np.float64)
    shares: Array = odds / odds.sum(axis=-1, keepdims=True)
    return shares
