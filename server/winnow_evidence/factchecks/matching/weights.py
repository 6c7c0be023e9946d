"""The linear models that matching uses. `winnow-lab refit` fits them."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

WEIGHTS = Path(__file__).with_name("weights.json")


class SignalWeights(NamedTuple):
    weights: dict[str, float]  # By the name of the signal.
    threshold: float

    def score(self, *signals: NamedTuple) -> float:
        """Above zero if the signals pass the threshold."""
        values = (pair for some in signals for pair in some._asdict().items())
        return float(sum(self.weights[name] * value for name, value in values)) - self.threshold


Models = Mapping[str, SignalWeights]


@cache
def shipped() -> Models:
    return {
        name: SignalWeights(**model)
        for name, model in json.loads(WEIGHTS.read_text(encoding="utf-8")).items()
    }
