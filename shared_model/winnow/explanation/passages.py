"""The sentences that weighed most, and why."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np

from winnow.explanation.shape import Passage
from winnow.explanation.sides import Side, in_turn
from winnow.model.arrays import logistic
from winnow.model.manifest import UNRELIABLE
from winnow.model.sentences import SentenceModel

WEIGHTS = Path(__file__).with_name("passages.npz")
PASSAGES = 3
SHORTEST = 5  # words that are no names
LONGEST = 90  # tokens: a wall of text points at nothing


def passages(sides: Sequence[Side], slant: SentenceModel) -> list[Passage]:
    """Of each side in turn, shown heaviest first."""
    turns = in_turn([_passages(side, slant) for side in sides])
    found = {passage["text"]: passage for passage in islice(turns, PASSAGES)}
    return sorted(found.values(), key=lambda passage: -abs(passage["contribution"]))


@cache
def shipped_slant() -> SentenceModel:
    """How likely people are to find propaganda in a sentence."""
    return SentenceModel.load(WEIGHTS)


def _passages(side: Side, slant: SentenceModel) -> Iterator[Passage]:
    prose = side.prose
    readable = prose.sentences & (prose.word_counts >= SHORTEST) & (prose.lengths <= LONGEST)
    # A long sentence has more words to add up, so it must weigh more to stand out.
    strength = side.sentence_weights / np.sqrt(prose.lengths) * readable
    if prose.english and side.favoured == UNRELIABLE:
        # Of the sentences that weigh against an article, a reader learns most from the slanted ones.
        strength *= logistic(slant.log_odds(prose.document))
    for best in (-strength).argsort()[:PASSAGES].tolist():
        if strength[best] > 0:
            start, stop = prose.bounds[best : best + 2]
            yield {
                "text": prose.sentence(start, stop),
                "why": _why(side, start, stop),
                "contribution": side.direction * side.sentence_weights.item(best),
            }


def _why(side: Side, start: int, stop: int) -> str:
    """The heaviest sign in a sentence, or else its heaviest phrase."""
    if not side.attribution.exact:
        return "Its wording as a whole"
    inside = [
        (weight, sign, span)
        for sign, cues in side.cued.items()
        for weight, span in cues
        if start <= span[0] < stop and weight > 0
    ]
    for _, sign, span in sorted(inside, key=lambda each: -each[0]):
        if example := sign.show(side.prose, *span):
            return f"{sign.label}: “{example}”"
    if start < side.prose.headline_end:
        return "The way the headline is phrased"
    phrase = side.phrases.within(start, stop)
    return f"Wording such as “{phrase.text}”" if phrase else "Its wording as a whole"
