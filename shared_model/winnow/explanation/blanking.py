"""An estimate for any stack: blank a part of the article and see how far the score moves."""

from math import ceil

import numpy as np

from winnow.explanation.attribution import WORD_CHOICE, Attribution, features_of
from winnow.features.table import GROUP_OF
from winnow.judging import Scoring
from winnow.model.arrays import Array
from winnow.model.inputs.linguistic import Linguistic
from winnow.model.stack import Stack
from winnow.model.vectors import Vector

MAX_STRETCHES = 32  # A long article is blanked several sentences at a time.


def attribute(stack: Stack, scoring: Scoring, contrast: Array) -> Attribution:
    inputs, document = stack.manifest.inputs, scoring.document
    linguistic = {name: spec for name, spec in inputs.items() if isinstance(spec, Linguistic)}
    features = features_of(stack.manifest)

    def with_typical(blanked: set[str]) -> dict[str, Vector]:
        values = {
            name: np.where(
                [feature in blanked for feature in spec.features],
                [stack.manifest.typical[feature][1] for feature in spec.features],
                scoring.measurements[name],
            )
            for name, spec in linguistic.items()
        }
        return scoring.vectors | stack.encode(values)

    def moves(variants: dict[str, dict[str, Vector]]) -> dict[str, float]:
        scores = stack.score(list(variants.values())).final @ contrast if variants else np.zeros(0)
        return dict(zip(variants, (scoring.final @ contrast - scores).tolist(), strict=True))

    groups = {
        group: with_typical({feature for feature in features if GROUP_OF[feature].name == group})
        for group in dict.fromkeys(GROUP_OF[feature].name for feature in features)
    }
    if len(linguistic) < len(inputs):
        nothing = stack.encode(stack.measure(document.keep(np.zeros(len(document.keys), bool))))
        groups[WORD_CHOICE] = nothing | {name: scoring.vectors[name] for name in linguistic}

    sentences = np.unique(document.sentence, return_inverse=True)[1]
    stretch = sentences // ceil((sentences[-1] + 1) / MAX_STRETCHES)
    sizes = np.bincount(stretch)
    without = {
        str(each): stack.encode(stack.measure(document.keep(stretch != each))) for each in range(len(sizes))
    }
    tokens = (np.array(list(moves(without).values())) / sizes)[stretch]
    return Attribution(False, moves(groups), moves({name: with_typical({name}) for name in features}), tokens)
