"""The score's own arithmetic, for a stack that is linear from its inputs to its verdict."""

import numpy as np

from winnow.explanation.attribution import WORD_CHOICE, Attribution
from winnow.features.table import GROUP_OF
from winnow.judging import Scoring
from winnow.model.arrays import Array
from winnow.model.inputs.linguistic import Linguistic
from winnow.model.inputs.terms import TermRow, Terms
from winnow.model.scorers.linear import Linear
from winnow.model.stack import Stack


def applies(stack: Stack) -> bool:
    scorers = (stack.meta, *stack.scorers.values())
    return all(isinstance(scorer, Linear) for scorer in scorers) and all(
        isinstance(spec, Linguistic | Terms) for spec in stack.manifest.inputs.values()
    )


def attribute(stack: Stack, scoring: Scoring, contrast: Array) -> Attribution:
    features: dict[str, float] = {}
    tokens = np.zeros(len(scoring.document.keys))
    groups: dict[str, float] = {}
    for name, contributions in _by_column(stack, scoring, contrast).items():
        spec, row = stack.manifest.inputs[name], scoring.vectors[name]
        if isinstance(spec, Linguistic):
            totals = contributions.reshape(len(spec.features), -1).sum(axis=1)
            for feature, total in zip(spec.features, totals.tolist(), strict=True):
                group = GROUP_OF[feature].name
                features[feature] = features.get(feature, 0) + total
                groups[group] = groups.get(group, 0) + total
        elif isinstance(row, TermRow):
            tokens[spec.select(scoring.document)] += row.spread(contributions)
            groups[WORD_CHOICE] = groups.get(WORD_CHOICE, 0) + float(contributions.sum())
    return Attribution(True, groups, features, tokens)


def _by_column(stack: Stack, scoring: Scoring, contrast: Array) -> dict[str, Array]:
    learners = stack.manifest.learners
    trust = (stack.meta.arrays["weights"] @ contrast).reshape(len(learners), -1)
    contributions: dict[str, Array] = {}
    for learner, per_class in zip(learners, trust, strict=True):
        weights = stack.scorers[learner.name].arrays["weights"]
        for name in learner.inputs:
            row = scoring.vectors[name]
            own = row.values * (weights.take(row.columns, axis=0) @ per_class)
            contributions[name] = contributions.get(name, 0) + own
            weights = weights[row.width :]
    return contributions
