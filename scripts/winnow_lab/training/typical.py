"""What an article's features are shown against."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from winnow.model.inputs import Input
from winnow.model.inputs.linguistic import Linguistic
from winnow_lab.training.measuring import Measured


def typical(
    inputs: Mapping[str, Input], measured: Sequence[Measured]
) -> dict[str, tuple[float, float, float]]:
    """Each feature's quartiles."""
    quartiles = {}
    for name, spec in inputs.items():
        if isinstance(spec, Linguistic):
            table = pd.DataFrame(
                np.array([each.inputs[name] for each in measured]), columns=list(spec.features)
            )
            for feature, (low, middle, high) in table.quantile([0.25, 0.5, 0.75]).fillna(0).round(3).items():
                quartiles[str(feature)] = (low, middle, high)
    return quartiles
