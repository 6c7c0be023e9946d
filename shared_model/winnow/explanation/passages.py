"""The sentences that weighed most, and why."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, islice, zip_longest
from pathlib import Path

import numpy as np
from scipy.special import expit

from winnow.explanation.shape import Passage
from winnow.explanation.sides import Side
from winnow.model.manifest import UNRELIABLE
from winnow.model.sentences import SentenceModel

WEIGHTS = Path(__file__).with_name("passages.npz")
PASSAGES = 3
SHORTEST = 5  # words that are no names
LONGEST = 90  # tokens: a wall of text points at nothing
SLANT_POWER = 1.5


def passages(sides: Sequence[Side], slant: SentenceModel | None = None) -> list[Passage]:
    """Of each side in turn, shown heaviest first. `slant` stands in for the shipped weights."""
    turns = chain.from_iterable(zip_longest(*(_passages(side, slant) for side in sides)))
    found = {passage["text"]: passage for passage in islice(filter(None, turns), PASSAGES)}
    return sorted(found.values(), key=lambda passage: -abs(passage["contribution"]))


@cache
def _shipped() -> SentenceModel:
    """How likely people are to find propaganda in a sentence."""
    return SentenceModel.load(WEIGHTS)


def _passages(side: Side, slant: SentenceModel | None) -> Iterator[Passage]:
    prose, document = side.prose, side.prose.document
    totals = np.add.reduceat(side.attribution.tokens, document.bounds[:-1])
    lengths = np.diff(document.bounds)
    readable = prose.sentences & (prose.plain_words >= SHORTEST) & (lengths <= LONGEST)
    # A long sentence has more words to add up, so it must weigh more to stand out.
    strength = side.direction * totals / np.sqrt(lengths) * readable
    if prose.english and side.favoured == UNRELIABLE:
        # Of the sentences that weigh against an article, a reader learns most from the slanted ones.
        strength *= expit((slant or _shipped()).log_odds(document)) ** SLANT_POWER
    for best in np.argsort(-strength)[:PASSAGES].tolist():
        if strength[best] > 0:
            start, stop = prose.bounds[best : best + 2]
            yield {
                "text": document.quote(start, stop),
                "why": _why(side, start, stop),
                "contribution": float(totals[best]),
            }


def _why(side: Side, start: int, stop: int) -> str:
    """The heaviest sign in a sentence, or else its heaviest phrase."""
    if not side.attribution.exact:
        return "Its wording as a whole"
    inside = [
        (weight, sign, span)
        for sign, cues in side.cued
        for weight, span in cues
        if start <= span[0] < stop and weight > 0 and not sign.quoted_share
    ]
    for _, sign, span in sorted(inside, key=lambda each: -each[0]):
        if example := sign.show(side.prose, *span):
            return f"{sign.label}: “{example}”"
    if start < side.prose.headline_end:
        return "The way the headline is phrased"
    phrase = side.phrases.within(start, stop)
    return f"Wording such as “{phrase.text}”" if phrase else "Its wording as a whole"
