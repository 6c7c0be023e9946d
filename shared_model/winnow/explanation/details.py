"""The numbers under a breakdown's details: every feature's share, and every learner's vote."""

from math import isnan

from winnow.explanation.attribution import WORD_CHOICE, Attribution, features_of
from winnow.explanation.shape import FeatureShare, GroupShare, Vote
from winnow.features.table import FEATURES, GROUP_OF, GROUPS
from winnow.judging import Scoring
from winnow.model.inputs.linguistic import Linguistic
from winnow.model.stack import Stack

GROUP_LABELS = {group.name: group.label for group in GROUPS} | {WORD_CHOICE: "Word choice"}


class Details:
    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self._manifest = manifest = stack.manifest
        self._features = [
            (
                GROUP_OF[name].name,
                name,
                FEATURES[name].label,
                FEATURES[name].description,
                *manifest.typical[name][::2],
            )
            for name in features_of(manifest)
        ]

    def groups(self, scoring: Scoring, attribution: Attribution) -> list[GroupShare]:
        """Strongest first, as are the features within each."""
        values: dict[str, float] = {}
        for name, spec in self._manifest.inputs.items():
            if isinstance(spec, Linguistic):
                values.update(zip(spec.features, scoring.measurements[name].tolist(), strict=True))
        shares: dict[str, list[FeatureShare]] = {name: [] for name in attribution.groups}
        contributions = list(attribution.features.values())
        sizes = list(map(abs, contributions))
        for place in sorted(range(len(sizes)), key=sizes.__getitem__, reverse=True):
            group, name, label, description, low, high = self._features[place]
            value = values[name]
            shares[group].append(
                {
                    "name": name,
                    "label": label,
                    "description": description,
                    "value": None if isnan(value) else value,
                    "typical": [low, high],
                    "contribution": contributions[place],
                }
            )
        return [
            {
                "name": name,
                "label": GROUP_LABELS[name],
                "contribution": contribution,
                "features": shares[name],
            }
            for name, contribution in sorted(attribution.groups.items(), key=lambda group: -abs(group[1]))
        ]

    def votes(self, scoring: Scoring) -> list[Vote]:
        votes = self._stack.votes(scoring.learners).tolist()
        return [
            {
                "name": learner.name,
                "label": learner.label,
                "probabilities": dict(zip(self._manifest.classes, vote, strict=True)),
            }
            for learner, vote in zip(self._manifest.learners, votes, strict=True)
        ]
