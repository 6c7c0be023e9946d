"""The `breakdown` of an answer."""

from math import isnan

import numpy as np

from winnow.explanation import blanking, exact, reasons
from winnow.explanation.attribution import WORD_CHOICE, Attribution
from winnow.explanation.lean import lean
from winnow.explanation.passages import passages
from winnow.explanation.prose import Prose
from winnow.explanation.shape import Breakdown, GroupShare, Vote
from winnow.explanation.sides import Side
from winnow.features.table import FEATURES, GROUP_OF, GROUPS
from winnow.judging import Judgement, Scoring
from winnow.model.inputs.linguistic import Linguistic
from winnow.model.manifest import SKIPPED, UNSURE
from winnow.model.sentences import SentenceModel
from winnow.model.stack import Stack
from winnow.model.verdict import compared

GROUP_LABELS = {group.name: group.label for group in GROUPS} | {WORD_CHOICE: "Word choice"}


def breakdown(stack: Stack, judgement: Judgement, slant: SentenceModel | None = None) -> Breakdown | None:
    manifest, scoring = stack.manifest, judgement.scoring
    if judgement.verdict == SKIPPED or not scoring:
        return None
    favoured = lean(manifest, judgement) or judgement.verdict
    toward, against = compared(manifest, scoring.probabilities, favoured)
    contrast = np.array([(name == toward) - (name == against) for name in manifest.classes], float)
    score = float(scoring.final @ contrast)
    attribution = (exact if exact.applies(stack) else blanking).attribute(stack, scoring, contrast)

    prose = Prose(scoring.document, manifest.scope.english)
    sides = [
        Side(manifest, prose, attribution, name, direction)
        for name, direction in ((against, -1), (toward, 1))
        if favoured in (name, UNSURE)
    ]
    if favoured == UNSURE:
        found = reasons.for_doubt(sides)
    else:
        found = (reasons.for_lean if judgement.verdict == UNSURE else reasons.for_verdict)(sides[0])
    return {
        "toward": toward,
        "against": against,
        "exact": attribution.exact,
        "baseline": score - sum(attribution.groups.values()),
        "score": score,
        "reasons": found,
        "groups": _groups(stack, scoring, attribution),
        "passages": passages(sides, slant),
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


def _groups(stack: Stack, scoring: Scoring, attribution: Attribution) -> list[GroupShare]:
    """Strongest first, as are the features within each."""
    groups: dict[str, GroupShare] = {
        name: {"name": name, "label": GROUP_LABELS[name], "contribution": contribution, "features": []}
        for name, contribution in _strongest_first(attribution.groups)
    }
    values = {
        feature: value
        for name, spec in stack.manifest.inputs.items()
        if isinstance(spec, Linguistic)
        for feature, value in zip(spec.features, scoring.measurements[name].tolist(), strict=True)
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
