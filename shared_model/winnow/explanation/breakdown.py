"""The `breakdown` of an answer."""

from math import isnan
from typing import Any

from winnow.explanation import blanking, exact
from winnow.explanation.attribution import WORD_CHOICE, Attribution, Reading
from winnow.explanation.passages import passages
from winnow.explanation.reasons import Grounds
from winnow.features.table import FEATURES, GROUP_OF, GROUPS
from winnow.model.inputs.linguistic import Linguistic
from winnow.model.manifest import UNSURE
from winnow.model.stack import Stack

GROUP_LABELS = {group.name: group.label for group in GROUPS} | {WORD_CHOICE: "Word choice"}


def explain(stack: Stack, reading: Reading, toward: str, against: str, verdict: str) -> dict[str, Any]:
    attribution = (exact if exact.applies(stack) else blanking).attribute(stack, reading)
    values = {
        feature: value
        for name, spec in stack.manifest.inputs.items()
        if isinstance(spec, Linguistic)
        for feature, value in zip(spec.features, reading.measurements[name].tolist(), strict=True)
    }
    grounds = Grounds(stack.manifest, reading.document, attribution, values)
    if verdict == UNSURE:
        direction, reasons = 1 if reading.score > 0 else -1, grounds.for_doubt(toward, against)
    else:
        direction = 1 if verdict == toward else -1
        reasons = grounds.for_verdict(verdict, direction)
    return {
        "exact": attribution.exact,
        "baseline": reading.score - sum(attribution.groups.values()),
        "score": reading.score,
        "reasons": [vars(reason) for reason in reasons],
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
