"""The strongest reasons for a verdict that can be put in plain words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import chain, islice, zip_longest
from operator import or_

import numpy as np

from winnow.explanation.attribution import WORD_CHOICE, Attribution
from winnow.explanation.shape import Reason
from winnow.explanation.signals import SIGNALS, Signal
from winnow.features.table import FEATURES
from winnow.model.manifest import RELIABLE, SATIRE, UNRELIABLE, Manifest
from winnow.text.document import Document
from winnow.text.keys import Indices

REASONS, EXAMPLES = 3, 3
SLIGHTEST, NOTABLE = 0.05, 0.25  # log-odds, of a signal and of a part's phrasing
_SOURCES = {RELIABLE: "ordinary reporting", UNRELIABLE: "unreliable sources", SATIRE: "spoof news"}


def _reason(name: str, label: str, text: str, weight: float, examples: Sequence[str] = ()) -> Reason:
    return {"name": name, "label": label, "text": text, "examples": list(examples), "contribution": weight}


@dataclass(frozen=True)
class Grounds:
    """What there is to say about one article. `direction` is the sign of what favours a class."""

    manifest: Manifest
    document: Document
    attribution: Attribution
    values: dict[str, float]

    def for_verdict(self, favoured: str, direction: int) -> list[Reason]:
        *parts, whole = self._phrasing(favoured)
        # The whole usually outweighs the rest but says least, so it is always given, and last.
        last = [whole] if direction * whole["contribution"] > 0 else []
        fillers = (part for part in parts if direction * part["contribution"] >= NOTABLE)
        return [*islice(chain(self._signs(favoured, direction), fillers), REASONS - len(last)), *last]

    def for_doubt(self, toward: str, against: str) -> list[Reason]:
        """Both sides in turn: one side alone would read as the verdict that was withheld."""
        sides = list(self._side(against, -1)), list(self._side(toward, 1))
        found = list(filter(None, chain.from_iterable(zip_longest(*sides))))
        if all(sides):
            return found[:REASONS]
        total = sum(self.attribution.groups.values())
        return [*found[: REASONS - 1], _reason("overall", "Overall", "In all, too little to be sure.", total)]

    def _side(self, favoured: str, direction: int) -> Iterator[Reason]:
        side = f"For “{favoured}”"
        if self.manifest.judges_news:
            side = "In its favour" if favoured == RELIABLE else "Against it"
        for reason in self.for_verdict(favoured, direction):
            yield reason | {"text": f"{side}: {reason['text'][0].lower()}{reason['text'][1:]}"}

    def _phrasing(self, favoured: str) -> list[Reason]:
        """What the word learners make of the headline, the quotations and the whole."""
        like = _SOURCES[favoured] if self.manifest.judges_news else f"texts labelled “{favoured}”"
        document, tokens = self.document, self.attribution.tokens
        weights = {
            "Its headline reads": float(tokens[document.headline].sum()),
            "Its quotations read": float(tokens[document.quoted & ~document.headline].sum()),
            "Its phrasing as a whole reads": self.attribution.groups.get(WORD_CHOICE, 0),
        }
        return [
            _reason(WORD_CHOICE, "Word choice", f"{part} like {like}.", weight)
            for part, weight in weights.items()
        ]

    def _signs(self, favoured: str, direction: int) -> Iterator[Reason]:
        """Strongest first. A signal weighs through its features and, if exact, through its words."""
        found = []
        for signal in SIGNALS:
            if signal.features[0] in self.values and (sentence := self._sentence(signal, favoured)):
                places = self._places(signal)
                weight = sum(self.attribution.features.get(feature, 0) for feature in signal.features)
                if self.attribution.exact:
                    weight += float(self.attribution.tokens[places].sum())
                if direction * weight >= SLIGHTEST:
                    found.append((weight, signal, sentence, places))
        for weight, signal, sentence, places in sorted(found, key=lambda each: -abs(each[0])):
            text = self._shown(signal, places) if sentence == signal.much else sentence
            if text:
                shown = places[:EXAMPLES].tolist() if sentence == signal.much else []
                examples = [self.document.quote(at, at + int(self.document.spans[at])) for at in shown]
                yield _reason(
                    signal.features[0], FEATURES[signal.features[0]].label, f"{text}.", weight, examples
                )

    def _sentence(self, signal: Signal, favoured: str) -> str | None:
        """What can truthfully be said of the signal's value, if it is a fair reason for the class."""
        value, (low, middle, high) = (
            self.values[signal.features[0]],
            self.manifest.typical[signal.features[0]],
        )
        if not self.manifest.judges_news:
            return signal.much if value > high else signal.little if value < low else None
        if favoured in signal.suggests:
            return signal.much if value > (middle if favoured == RELIABLE else high) else None
        if favoured == RELIABLE or RELIABLE in signal.suggests:
            return signal.little if value <= low else None
        return None

    def _shown(self, signal: Signal, places: Indices) -> str | None:
        """The claim that there is much of a signal, with examples; or nothing, if the text has too few."""
        if not signal.examples:
            return signal.much if len(places) >= signal.least else None
        document = self.document
        small_word = document.has("stop")[places] & (document.spans[places] == 1)
        telling = places[~(document.names[places] | small_word)]
        phrases = Counter(document.phrase(place) for place in telling[:12].tolist())
        if len(phrases) < signal.least:
            return None
        return f"{signal.much}: " + ", ".join(f"“{phrase}”" for phrase, _ in phrases.most_common(EXAMPLES))

    def _places(self, signal: Signal) -> Indices:
        counted = [self.document.has(mark) for name in signal.features if (mark := FEATURES[name].mark)]
        return (reduce(or_, counted) & self.document.voice).nonzero()[0] if counted else np.zeros(0, np.intp)
