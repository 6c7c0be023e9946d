"""The phrases whose terms weighed most, sorted into kinds so that a reader sees what they share."""

from typing import NamedTuple

import numpy as np

from winnow.explanation.prose import Prose
from winnow.model.arrays import Array
from winnow.text.keys import key
from winnow.text.tokens import AMOUNTS

CANDIDATES = 12
LONGEST = 5  # tokens
NOTABLE_HEADLINE = 0.4  # log-odds
STRONGLY_NEGATIVE = -1.8  # in VADER's lexicon
JUDGING = 0.6  # polarity, in TextBlob's

_VALENCE, _POLARITY = AMOUNTS.index("vader"), AMOUNTS.index("polarity")
_ACCORDING = key("according")
_KINDS_BY_MARK = (
    *((mark, "Its personal tone") for mark in ("self", "group", "second_person")),
    *((mark, "The way it gives dates") for mark in ("weekday", "month")),
)
_OTHER = "Its turns of phrase"


class Phrase(NamedTuple):
    text: str
    weight: float


class Phrases:
    """A phrase grows from a pair of words, which goes by the place of the first."""

    def __init__(self, prose: Prose, weights: Array) -> None:
        self._prose, self._weights = prose, weights.data
        document = prose.document
        small = document.has("stop" if prose.english else "short")
        self._small = small.data
        # Names are hidden from the learners, so showing one would put the weight on the wrong thing.
        usable = prose.tokens & prose.plain_words & ~(document.has("hidden") | document.headline)
        paired = usable[:-1] & usable[1:] & ~(small[:-1] & small[1:])
        self._pairs = (weights[:-1] + weights[1:]) * paired

    def by_kind(self, besides: set[int]) -> dict[str, list[tuple[float, int]]]:
        """The heaviest pairs that are apart from each other and from `besides`, with their weights."""
        lighter = max(len(self._pairs) - CANDIDATES, 0)
        starts = self._pairs.argpartition(lighter)[lighter:] if lighter else np.arange(len(self._pairs))
        kinds: dict[str, list[tuple[float, int]]] = {}
        taken = set(besides)
        for weight, start in sorted(
            zip(self._pairs[starts].tolist(), starts.tolist(), strict=True), reverse=True
        ):
            if weight > 0 and start not in taken and start + 1 not in taken:
                taken.update((start - 1, start, start + 1, start + 2))
                kinds.setdefault(self._kind(start), []).append((weight, start))
        return kinds

    def at(self, start: int) -> Phrase | None:
        """The pair, with what it needs on each side to be read. None if that cancels its weight."""
        marks, (first, last) = self._prose.marks, self._prose.around(start)
        words, stop = marks["word"], start + 2
        while stop < min(last, start + LONGEST) and words[stop] and self._dangles(stop - 1):
            stop += 1
        if stop > last or (self._prose.english and self._small[stop - 1] and not marks["pronoun"][stop - 1]):
            return None
        joins = marks["conjunction"][start] or marks["preposition"][start]
        opening = start - 1 if joins and start > first and words[start - 1] else start
        weight = sum(self._weights[opening:stop])
        text = self._prose.example(opening, stop) if weight >= self._pairs.item(start) / 2 else None
        return Phrase(text, weight) if text else None

    def within(self, start: int, stop: int) -> Phrase | None:
        """The heaviest in a sentence."""
        pairs = self._pairs[start : stop - 1].tolist()
        for weight in sorted(pairs, reverse=True):
            if weight > 0 and (phrase := self.at(start + pairs.index(weight))):
                return phrase
        return None

    def of_headline(self) -> Phrase | None:
        """Its heaviest stretch, with the weight of the whole: a learner may read only a headline's form."""
        weights = self._weights[: self._prose.headline_end]
        if sum(weights) < NOTABLE_HEADLINE:
            return None
        starts = range(max(len(weights) - LONGEST, 0) + 1)
        start = max(starts, key=lambda first: sum(weights[first : first + LONGEST]))
        stop = min(start + LONGEST, len(weights))
        while stop > start + 2 and self._small[stop - 1]:
            stop -= 1
        text = self._prose.example(0, len(weights)) or self._prose.example(start, stop)
        return Phrase(text, sum(weights)) if text else None

    def _dangles(self, place: int) -> bool:
        """Whether a word needs the next: a small word, part of a name, or what describes a noun."""
        marks = self._prose.marks
        if self._small[place] or marks["name"][place + 1]:
            return bool(self._small[place] or marks["name"][place])
        return bool(self._prose.english and marks["noun"][place + 1] and not marks["verb"][place])

    def _kind(self, start: int) -> str:
        """The subject of a sentence about such phrases."""
        document = self._prose.document
        if document.quoted.item(start):
            return "The wording of its quotations"
        if not self._prose.english:
            return _OTHER
        marks, amount, end = self._prose.marks, document.amounts.item, start + 1
        if marks["reporting"][start] or marks["reporting"][end] or document.keys.item(start) == _ACCORDING:
            return "The way it reports what was said"
        if min(amount(start, _VALENCE), amount(end, _VALENCE)) <= STRONGLY_NEGATIVE:
            return "Its strongly negative words"
        if max(abs(amount(start, _POLARITY)), abs(amount(end, _POLARITY))) >= JUDGING:
            return "Its words of praise or blame"
        for mark, kind in _KINDS_BY_MARK:
            if marks[mark][start] or marks[mark][end]:
                return kind
        return "Its choice of nouns" if marks["noun"][start] and marks["noun"][end] else _OTHER
