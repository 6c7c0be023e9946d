"""The `breakdown` of an answer."""

from math import isnan
from typing import Any

from winnow.explanation import blanking, exact
from winnow.explanation.attribution import WORD_CHOICE, Attribution, Reading
from winnow.explanation.passages import passages
from winnow.explanation.reasons import reasons
from winnow.features.table import FEATURES, GROUP_OF, GROUPS
from winnow.model.inputs.linguistic import Linguistic
from winnow.model.stack import Stack

GROUP_LABELS = {group.name: group.label for group in GROUPS} | {WORD_CHOICE: "Word choice"}


def explain(stack: Stack, reading: Reading, toward: str, against: str, direction: int) -> dict[str, Any]:
    """`direction` is the sign of the contributions that reasons and passages should show."""
    attribution = (exact if exact.applies(stack) else blanking).attribute(stack, reading)
    values = {
        feature: value
        for name, spec in stack.manifest.inputs.items()
        if isinstance(spec, Linguistic)
        for feature, value in zip(spec.features, reading.measurements[name].tolist(), strict=True)
    }
    return {
        "exact": attribution.exact,
        "baseline": reading.score - sum(attribution.groups.values()),
        "score": reading.score,
        "reasons": reasons(
            stack.manifest,
            reading.document,
            attribution,
            values,
            toward if direction > 0 else against,
            direction,
        ),
        "groups": _groups(stack, attribution, values),
        "passages": passages(reading.document, attribution.tokens, direction),
    }


def _groups(stack: Stack, attribution: Attribution, values: dict[str, float]) -> list[dict[str, Any]]:
    """Strongest first, as are the features within each."""
    groups: dict[str, dict[str, Any]] = {
        name: {"name": name, "label": GROUP_LABELS[name], "contribution": contribution, "features": []}
        for name, contribution in _strongest_first(attribution.groups)
    }
    typical = stack.manifest.typical
    for name, contribution in _strongest_first(attribution.features):
        feature, value = FEATURES[name], values[name]
        groups[GROUP_OF[name].name]["features"].append(
            {
                "name": name,
                "label": feature.label,
                "description": feature.description,
                "value": None if isnan(value) else value,
                "typical": list(typical[name][::2]),
                "contribution": contribution,
            }
        )
    return list(groups.values())


def _strongest_first(contributions: dict[str, float]) -> list[tuple[str, float]]:
    return sorted(contributions.items(), key=lambda item: -abs(item[1]))
