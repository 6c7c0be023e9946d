"""The linguistic features, scaled for a learner."""

from typing import Any, Literal

import numpy as np
from pydantic import Field, field_validator, model_validator

from winnow.features import table
from winnow.model.arrays import Array, Arrays
from winnow.model.settings import Settings
from winnow.model.vectors import Vector
from winnow.text.document import Document


class Linguistic(Settings):
    """Arrays: `low`, `span` and `centre`, each with a row for each feature and a column for each ramp.

    "splines" gives each feature several ramps between its quantiles, which makes a linear learner additive.
    """

    kind: Literal["linguistic"] = "linguistic"
    features: tuple[str, ...] = Field(default=tuple(table.FEATURES), min_length=1)
    scale: Literal["standard", "range", "splines"] = "standard"
    max_correlation: float | None = Field(default=None, gt=0, le=1)  # Pearson selection within each group
    strength: float = Field(default=1, gt=0)  # multiplies the row, for a learner that reads several inputs

    @field_validator("features")
    @classmethod
    def _known(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        if unknown := [name for name in names if name not in table.FEATURES]:
            raise ValueError(f"this version of Winnow has no feature named {unknown[0]!r}")
        return names

    @model_validator(mode="before")
    @classmethod
    def _without(cls, settings: Any) -> Any:
        """`without = [...]` is short for listing all the other features."""
        if not isinstance(settings, dict) or "without" not in settings:
            return settings
        rest = dict(settings)
        unwanted = cls._known(tuple(rest.pop("without")))
        return rest | {
            "features": [name for name in rest.get("features", table.FEATURES) if name not in unwanted]
        }

    def measure(self, document: Document) -> Array:
        return table.measure(document, self.features)

    def scaled(self, values: Array, arrays: Arrays) -> Array:
        ramps: Array = (values[..., None] - arrays["low"]) / arrays["span"]
        return ramps if self.scale == "standard" else ramps.clip(0, 1)

    def encode(self, measurement: Array, arrays: Arrays) -> Vector:
        values = (self.scaled(measurement, arrays) - arrays["centre"]).ravel()
        values[np.isnan(values)] = 0  # A missing headline is no evidence either way.
        return Vector.dense(values * self.strength)
