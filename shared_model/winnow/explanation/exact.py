"""The score's own arithmetic, for a stack that is linear from its inputs to its verdict."""

import numpy as np

from winnow.explanation.attribution import WORD_CHOICE, Attribution, features_of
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


class Arithmetic:
    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self._features = features_of(stack.manifest)
        self._groups = list(dict.fromkeys(GROUP_OF[name].name for name in self._features))
        self._group_of = np.array([self._groups.index(GROUP_OF[name].name) for name in self._features], int)
        self._places = {
            name: np.array([self._features.index(feature) for feature in spec.features])
            for name, spec in stack.manifest.inputs.items()
            if isinstance(spec, Linguistic)
        }
        self._folded: dict[bytes, dict[str, Array]] = {}

    def attribute(self, scoring: Scoring, contrast: Array) -> Attribution:
        features, tokens = np.zeros(len(self._features)), np.zeros(len(scoring.document.keys))
        for name, weights in self._weights(scoring, contrast).items():
            spec, row = self._stack.manifest.inputs[name], scoring.vectors[name]
            contributions = row.values * weights.take(row.columns)
            if isinstance(spec, Linguistic):
                features[self._places[name]] += contributions.reshape(len(spec.features), -1).sum(axis=1)
            elif isinstance(row, TermRow):
                tokens[spec.select(scoring.document)] += row.spread(contributions)
        groups = dict(zip(self._groups, np.bincount(self._group_of, features).tolist(), strict=True))
        if len(self._places) < len(self._stack.manifest.inputs):
            groups[WORD_CHOICE] = float(tokens.sum())
        return Attribution(True, groups, dict(zip(self._features, features.tolist(), strict=True)), tokens)

    def _weights(self, scoring: Scoring, contrast: Array) -> dict[str, Array]:
        """The whole stack folded into one weight for each column of each input, once for each contrast."""
        if contrast.tobytes() not in self._folded:
            learners = self._stack.manifest.learners
            trust = (self._stack.meta.arrays["weights"] @ contrast).reshape(len(learners), -1)
            folded: dict[str, Array] = {}
            for learner, per_class in zip(learners, trust, strict=True):
                weights = self._stack.scorers[learner.name].arrays["weights"] @ per_class
                for name in learner.inputs:
                    own, weights = np.split(weights, [scoring.vectors[name].width])
                    folded[name] = folded.get(name, 0) + own
            self._folded[contrast.tobytes()] = folded
        return self._folded[contrast.tobytes()]
