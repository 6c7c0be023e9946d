"""What speaks for one class in an article."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from winnow.explanation.attribution import Attribution
from winnow.explanation.cues import Span
from winnow.explanation.phrases import Phrases
from winnow.explanation.prose import Prose
from winnow.explanation.signs import SHOUTING, SIGNS, Sign
from winnow.model.arrays import Array
from winnow.model.manifest import RELIABLE, SATIRE, UNRELIABLE, Manifest

_TOWARD = {RELIABLE: "in its favour", UNRELIABLE: "against it", SATIRE: "toward satire"}


@dataclass(frozen=True)
class Side:
    manifest: Manifest
    prose: Prose
    attribution: Attribution
    favoured: str
    direction: int  # the sign of a contribution that favours it

    @property
    def toward(self) -> str:
        """Ends a sentence such as "These words weighed"."""
        return _TOWARD[self.favoured] if self.manifest.judges_news else f"toward the label {self.favoured}"

    @cached_property
    def weights(self) -> Array:
        """How far each token favours the class. An estimate is by sentence, and says nothing of a word."""
        tokens = self.attribution.tokens
        return self.direction * tokens if self.attribution.exact else np.zeros(len(tokens))

    @cached_property
    def phrases(self) -> Phrases:
        return Phrases(self.prose, self.weights)

    def weight_of(self, features: tuple[str, ...]) -> float:
        return self.direction * sum([self.attribution.features.get(name, 0) for name in features])

    @cached_property
    def cued(self) -> list[tuple[Sign, list[tuple[float, Span]]]]:
        """The signs that are fair reasons for the class, each with its weighed cues, heaviest first."""
        document = self.prose.document
        if not self.manifest.scope.english:
            return []
        cues = self.prose.cues | {
            SHOUTING: [(at, at + 1) for at in document.has("shouted").nonzero()[0].tolist()]
        }
        own = self.prose.tokens & ~document.quoted
        running = np.concatenate([[0], self.weights.cumsum()])
        found = []
        for sign in self._fair_signs():
            weighed = [
                (running.item(stop) - running.item(start), (start, stop))
                for name in sign.cues
                for start, stop in cues.get(name, ())
                if own[start] and (start < self.prose.headline_end) == sign.in_headline
            ]
            if weighed:
                found.append((sign, sorted(_apart(weighed), reverse=True)))
        return found

    def _fair_signs(self) -> Iterator[Sign]:
        news = self.manifest.judges_news
        for sign in SIGNS:
            fair = self.favoured in sign.suggests if news else sign.suggests != (SATIRE,)
            if fair and (not sign.quoted_share or self.prose.document.quoted.mean() >= sign.quoted_share):
                yield sign


def _apart(cues: list[tuple[float, Span]]) -> Iterator[tuple[float, Span]]:
    """Without "Monday" where "on Monday" came first."""
    taken: set[int] = set()
    for weight, span in cues:
        if taken.isdisjoint(range(*span)):
            taken.update(range(*span))
            yield weight, span
