"""The linear models that matching uses. `winnow-lab refit` fits them."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

WEIGHTS = Path(__file__).with_name("weights.json")


class SignWeights(NamedTuple):
    weights: dict[str, float]  # By the name of the sign.
    threshold: float

    def score(self, *signs: NamedTuple) -> float:
        """Above zero if the signs pass the threshold."""
        values = (pair for some in signs for pair in some._asdict().items())
        return float(sum(self.weights[name] * value for name, value in values)) - self.threshold


Models = Mapping[str, SignWeights]


@cache
def shipped() -> Models:
    return {
        name: SignWeights(**model) for name, model in json.loads(WEIGHTS.read_text(encoding="utf-8")).items()
    }
