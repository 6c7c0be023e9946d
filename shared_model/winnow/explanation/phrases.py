"""The phrases whose terms weighed most, sorted into kinds so that a reader sees what they share."""

from dataclasses import dataclass

import numpy as np

from winnow.explanation.prose import Prose
from winnow.model.arrays import Array
from winnow.text.keys import key
from winnow.text.marks import COLUMN
from winnow.text.tokens import AMOUNTS

CANDIDATES = 16
LONGEST = 5  # words
HEADLINE_STRETCH = 5  # tokens
STRONGLY_NEGATIVE = -1.8  # in VADER's lexicon
JUDGING = 0.6  # polarity, in TextBlob's

_VALENCE, _POLARITY = AMOUNTS.index("vader"), AMOUNTS.index("polarity")
_ACCORDING = key("according")
_OTHER = "Its turns of phrase"


@dataclass(frozen=True)
class Phrase:
    text: str
    weight: float


class Phrases:
    """A phrase is a pair of words, and goes by the place of the first."""

    def __init__(self, prose: Prose, weights: Array) -> None:
        self._prose, self._weights = prose, weights
        document = prose.document
        self._words = prose.tokens & document.has("word") & ~document.headline
        self._small = document.has("stop" if prose.english else "short")
        # Names are hidden from the learners, so showing one would put the weight on the wrong thing.
        usable = self._words & ~(document.has("hidden") | document.names)
        paired = usable[:-1] & usable[1:] & ~(self._small[:-1] & self._small[1:])
        paired[document.bounds[1:-1] - 1] = False
        self._pairs = (weights[:-1] + weights[1:]) * paired

    def by_kind(self, besides: set[int]) -> dict[str, list[tuple[float, int]]]:
        """The heaviest pairs that share no word with each other or with `besides`, and their weights."""
        positive = (self._pairs > 0).nonzero()[0]
        starts = positive[np.argsort(-self._pairs[positive])[:CANDIDATES]]
        kinds: dict[str, list[tuple[float, int]]] = {}
        taken = set(besides)
        for start in starts.tolist():
            if taken.isdisjoint((start, start + 1)):
                taken.update(range(start - 1, start + 3))
                kinds.setdefault(self._kind(start), []).append((self._pairs.item(start), start))
        return kinds

    def at(self, start: int) -> Phrase | None:
        """The pair, with what it needs on each side to be read. None if that cancels its weight."""
        document = self._prose.document
        first, last = self._prose.around(start)
        stop = start + 2
        while stop < last and self._words[stop] and stop - start < LONGEST and self._dangles(stop - 1):
            stop += 1
        if self._small[stop - 1] and self._prose.english and not document.has("pronoun")[stop - 1]:
            return None
        joins = document.has("conjunction")[start] or document.has("preposition")[start]
        opening = start - 1 if joins and start > first and self._words[start - 1] else start
        weight = sum(self._weights[opening:stop].tolist())
        text = self._prose.example(opening, stop) if weight >= self._pairs[start] / 2 else None
        return Phrase(text, weight) if text else None

    def within(self, start: int, stop: int) -> Phrase | None:
        """The heaviest in a sentence."""
        pairs = self._pairs[start : stop - 1]
        best = (start + place for place in np.argsort(-pairs)[:3].tolist() if pairs[place] > 0)
        return next(filter(None, map(self.at, best)), None)

    def of_headline(self) -> Phrase | None:
        """Its heaviest stretch, with the weight of the whole: a learner may read only a headline's form."""
        weights = self._weights[: self._prose.headline_end]
        if weights.sum() <= 0:
            return None
        length = min(HEADLINE_STRETCH, len(weights))
        start = int(np.convolve(weights, np.ones(length), "valid").argmax())
        stop = start + length
        while stop > start + 2 and self._small[stop - 1]:
            stop -= 1
        example = self._prose.example
        text = example(0, len(weights)) or example(start, stop)
        return Phrase(text, float(weights.sum())) if text else None

    def _dangles(self, place: int) -> bool:
        document = self._prose.document
        if self._small[place] or document.names[place + 1]:
            return bool(self._small[place] or document.names[place])
        return self._prose.english and bool(
            document.has("noun")[place + 1] and not document.has("verb")[place]
        )

    def _kind(self, start: int) -> str:
        """The subject of a sentence about such phrases."""
        document = self._prose.document
        if document.quoted[start]:
            return "The wording of its quotations"
        if not self._prose.english:
            return _OTHER
        first, second = document.marks[start : start + 2].tolist()
        amounts = document.amounts[start : start + 2].tolist()

        def has(mark: str) -> bool:
            return bool(first[COLUMN[mark]] or second[COLUMN[mark]])

        if has("reporting") or document.keys[start] == _ACCORDING:
            return "The way it reports what was said"
        if min(amounts[0][_VALENCE], amounts[1][_VALENCE]) <= STRONGLY_NEGATIVE:
            return "Its strongly negative words"
        if max(abs(amounts[0][_POLARITY]), abs(amounts[1][_POLARITY])) >= JUDGING:
            return "Its words of praise or blame"
        if has("self") or has("group") or has("second_person"):
            return "Its personal tone"
        if has("weekday") or has("month"):
            return "The way it gives dates"
        return "Its choice of nouns" if first[COLUMN["noun"]] and second[COLUMN["noun"]] else _OTHER
