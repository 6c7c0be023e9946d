"""The `breakdown` of an answer."""

from functools import partial

import numpy as np

from winnow.explanation import blanking, exact, reasons
from winnow.explanation.details import Details
from winnow.explanation.lean import lean
from winnow.explanation.passages import passages, shipped_slant
from winnow.explanation.prose import Prose
from winnow.explanation.shape import Breakdown
from winnow.explanation.sides import Side
from winnow.judging import Judgement
from winnow.model.manifest import SKIPPED, UNSURE
from winnow.model.sentences import SentenceModel
from winnow.model.stack import Stack
from winnow.model.verdict import compared


class Explainer:
    """For one stack. Safe to share between threads. `slant` stands in for the shipped weights of passages."""

    def __init__(self, stack: Stack, slant: SentenceModel | None = None) -> None:
        self._manifest = stack.manifest
        self._slant = slant or shipped_slant()
        self._details = Details(stack)
        self._attribute = (
            exact.Arithmetic(stack).attribute if exact.applies(stack) else partial(blanking.attribute, stack)
        )

    def breakdown(self, judgement: Judgement) -> Breakdown | None:
        manifest, scoring = self._manifest, judgement.scoring
        if judgement.verdict == SKIPPED or not scoring:
            return None
        favoured = lean(manifest, judgement) or judgement.verdict
        toward, against = compared(manifest, scoring.probabilities, favoured)
        contrast = np.array([(name == toward) - (name == against) for name in manifest.classes], float)
        score = float(scoring.final @ contrast)
        attribution = self._attribute(scoring, contrast)

        prose = Prose(scoring.document, manifest.scope.english)
        sides = [
            Side(manifest, prose, attribution, name, direction)
            for name, direction in ((against, -1), (toward, 1))
            if favoured in (name, UNSURE)
        ]
        found = reasons.for_doubt(sides) if judgement.verdict == UNSURE else reasons.for_verdict(sides[0])
        return {
            "toward": toward,
            "against": against,
            "exact": attribution.exact,
            "baseline": score - sum(attribution.groups.values()),
            "score": score,
            "reasons": found,
            "groups": self._details.groups(scoring, attribution),
            "passages": passages(sides, self._slant),
            "learners": self._details.votes(scoring),
        }
