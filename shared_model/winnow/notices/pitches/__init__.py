"""Pitches for easy money and for cures: a promise too good to be true, and a way to act on it.

No list of phrases keeps up with how these are worded, so each kind has a logistic regression over broad
classes of words. Honest news has any one class often, but seldom many in one passage.
"""

import json
import re
from dataclasses import dataclass
from functools import cache, cached_property
from math import inf
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from winnow.notices.exposure import exposure
from winnow.notices.pitches.calls import ORDINARY_OFFER, calls_in
from winnow.notices.pitches.counting import CLASSES, CURRENCIES, SIGNALS, signals_of
from winnow.notices.telltales import SearchableText

SHIPPED_WEIGHTS = Path(__file__).with_name("weights.json")

# Whatever its score, a passage must have a word from each of these groups of classes.
_CALL = ("command", "channel", "scarce", "goods")
NEEDS = {
    "money": (("gain", "riches", "scheme", "certain", "stake"), ("sum", "share", "riches", "scheme"), _CALL),
    "cure": (("ailment",), ("cure", "remedy", "medicine"), _CALL),
}
_PROMISES = {
    "money": ("gain", "riches", "certain", "period", "sum", "share"),
    "cure": ("ailment", "cure", "period"),
}
_CALL_WEIGHT, _EXCUSE_WEIGHT = 1.5, 5.0  # in log-odds
_MOST_CALLS = 3
_CHANCE_CALL = 3_000  # In a text of so many characters, one call is no more than chance.
_SENTENCE = re.compile(r"\S.{0,240}?(?:[.!?][”\"]?(?= |$)|$)", re.MULTILINE)


@dataclass(frozen=True)
class PitchModel:
    kind: str
    bias: float
    weights: dict[str, float]

    def score(self, signals: NDArray[np.float64]) -> float:
        """That of the likeliest passage."""
        scores = (signals @ self._in_order)[could_be(self.kind, signals)]
        return max(scores.tolist(), default=-inf) + self.bias

    @cached_property
    def _in_order(self) -> NDArray[np.float64]:
        return np.array([self.weights[name] for name in SIGNALS])


def could_be(kind: str, signals: NDArray[np.float64]) -> NDArray[np.bool_]:
    return np.asarray((signals @ _groups(kind)).all(axis=1))


@cache
def _groups(kind: str) -> NDArray[np.float64]:
    return np.array([[name in group for group in NEEDS[kind]] for name in SIGNALS], float)


@cache
def shipped_models() -> list[PitchModel]:
    return [PitchModel(**model) for model in json.loads(SHIPPED_WEIGHTS.read_bytes())]


def confirmed(score: float, searched: SearchableText) -> float:
    """The score once calls to act, and signs of a report or an ordinary offer, are counted."""
    calls = min(calls_in(searched) - min(len(searched.text) // _CHANCE_CALL, 2), _MOST_CALLS)
    if calls <= 0:
        return -inf
    excuses = exposure(searched) + (2 if searched.first(ORDINARY_OFFER) else 0)
    return score + _CALL_WEIGHT * calls - _EXCUSE_WEIGHT * excuses


def find_pitch(searched: SearchableText) -> tuple[str, str] | None:
    """Its kind, and the sentence that promises most."""
    signals = signals_of(searched.text)
    score, kind = max((model.score(signals), model.kind) for model in shipped_models())
    is_pitch = score > -_CALL_WEIGHT * _MOST_CALLS and confirmed(score, searched) > 0
    return (kind, _promise(kind, searched.text)) if is_pitch else None


def _promise(kind: str, text: str) -> str:
    promising = {word for name in _PROMISES[kind] for word in CLASSES[name]} | set(CURRENCIES)
    sentences: list[str] = _SENTENCE.findall(text) or [text[:240]]
    return max(
        sentences, key=lambda sentence: len(promising.intersection(re.findall(r"\w+|\S", sentence.lower())))
    )
