"""The strongest reasons, in sentences."""

from typing import Any

from winnow.features.table import FEATURES


def reasons(features: dict[str, float], direction: int) -> list[dict[str, Any]]:
    strongest = sorted(features, key=lambda name: -direction * features[name])[:3]
    return [
        {"name": n, "label": FEATURES[n].label, "text": FEATURES[n].description, "contribution": features[n]}
        for n in strongest
    ]
