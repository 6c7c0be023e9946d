"""The `breakdown` of an answer."""

from math import isnan

import numpy as np

from winnow.explanation import blanking, exact
from winnow.explanation.attribution import WORD_CHOICE, Attribution
from winnow.explanation.lean import lean
from winnow.explanation.passages import passages
from winnow.explanation.reasons import Grounds
from winnow.explanation.shape import Breakdown, GroupShare, Vote
from winnow.features.table import FEATURES, GROUP_OF, GROUPS
from winnow.judging import Judgement, Scoring
from winnow.model.inputs.linguistic import Linguistic
from winnow.model.manifest import SKIPPED, UNSURE
from winnow.model.stack import Stack
from winnow.model.verdict import compared

GROUP_LABELS = {group.name: group.label for group in GROUPS} | {WORD_CHOICE: "Word choice"}


def breakdown(stack: Stack, judgement: Judgement) -> Breakdown | None:
    if judgement.verdict == SKIPPED or not judgement.scoring:
        return None
    return _explain(stack, judgement.scoring, judgement.verdict, lean(stack.manifest, judgement))


def _explain(stack: Stack, scoring: Scoring, verdict: str, leaning: str | None) -> Breakdown:
    verdict = leaning or verdict
    toward, against = compared(stack.manifest, scoring.probabilities, verdict)
    contrast = np.array([(name == toward) - (name == against) for name in stack.manifest.classes], float)
    score = float(scoring.final @ contrast)
    attribution = (exact if exact.applies(stack) else blanking).attribute(stack, scoring, contrast)
    values = {
        feature: value
        for name, spec in stack.manifest.inputs.items()
        if isinstance(spec, Linguistic)
        for feature, value in zip(spec.features, scoring.measurements[name].tolist(), strict=True)
    }
    grounds = Grounds(stack.manifest, scoring.document, attribution, values)
    if verdict == UNSURE:
        direction, reasons = 1 if score > 0 else -1, grounds.for_doubt(toward, against)
    else:
        direction = 1 if verdict == toward else -1
        reasons = grounds.for_verdict(verdict, direction)
    return {
        "toward": toward,
        "against": against,
        "exact": attribution.exact,
        "baseline": score - sum(attribution.groups.values()),
        "score": score,
        "reasons": reasons,
        "groups": _groups(stack, attribution, values),
        "passages": passages(scoring.document, attribution.tokens, direction),
        "learners": _votes(stack, scoring),
    }


def _votes(stack: Stack, scoring: Scoring) -> list[Vote]:
    classes = stack.manifest.classes
    return [
        {
            "name": learner.name,
            "label": learner.label,
            "probabilities": dict(zip(classes, stack.vote(learner, scores).tolist(), strict=True)),
        }
        for learner, scores in zip(stack.manifest.learners, scoring.learners, strict=True)
    ]


def _groups(stack: Stack, attribution: Attribution, values: dict[str, float]) -> list[GroupShare]:
    """Strongest first, as are the features within each."""
    groups: dict[str, GroupShare] = {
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
