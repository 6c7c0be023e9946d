"""What speaks for one class in an article."""

from collections.abc import Iterable, Iterator

import numpy as np

from winnow.explanation.attribution import Attribution
from winnow.explanation.cues import Span
from winnow.explanation.phrases import Phrases
from winnow.explanation.prose import Prose
from winnow.explanation.signs import SIGNS, SPOOF, Sign
from winnow.model.arrays import Array
from winnow.model.manifest import NEWS_CLASSES, RELIABLE, SATIRE, UNRELIABLE, Manifest


def _by_cues(signs: Iterable[Sign]) -> dict[str, list[Sign]]:
    found: dict[str, list[Sign]] = {}
    for sign in signs:
        for name in sign.cues:
            found.setdefault(name, []).append(sign)
    return found


_FAIR_FOR_NEWS = {name: _by_cues(sign for sign in SIGNS if name in sign.suggests) for name in NEWS_CLASSES}
_FAIR_FOR_OTHERS = _by_cues(sign for sign in SIGNS if sign.suggests != SPOOF)
_TOWARD = {RELIABLE: "in its favour", UNRELIABLE: "against it", SATIRE: "toward satire"}

Weighed = tuple[float, Span]


class Side:
    """`direction` is the sign of a contribution that favours the class."""

    def __init__(
        self, manifest: Manifest, prose: Prose, attribution: Attribution, favoured: str, direction: int
    ) -> None:
        self.prose, self.attribution, self.favoured, self.direction = prose, attribution, favoured, direction
        # Ends a sentence such as "These words weighed".
        self.toward = _TOWARD[favoured] if manifest.judges_news else f"toward the label {favoured}"
        # An estimate is by sentence, and says nothing of a word.
        weights = attribution.tokens * (direction if attribution.exact else 0)
        self.sentence_weights = direction * np.add.reduceat(attribution.tokens, prose.document.bounds[:-1])
        self.phrases = Phrases(prose, weights)
        self.cued = _cued(
            prose, weights, _FAIR_FOR_NEWS[favoured] if manifest.judges_news else _FAIR_FOR_OTHERS
        )

    def weight_of(self, features: tuple[str, ...]) -> float:
        return self.direction * sum([self.attribution.features.get(name, 0) for name in features])


def in_turn[T](sources: list[Iterator[T]]) -> Iterator[T]:
    """One of each, again and again, working out none before it is wanted."""
    while sources:
        source = sources.pop(0)
        if (found := next(source, None)) is not None:
            yield found
            sources.append(source)


def _cued(prose: Prose, weights: Array, signs: dict[str, list[Sign]]) -> dict[Sign, list[Weighed]]:
    """The cues of each sign that stand in the writer's own prose, with their weights."""
    shown, quoted, weight = prose.tokens.data, prose.marks["quoted"], weights.data
    found: dict[Sign, list[Weighed]] = {}
    for name, spans in prose.cues.items():
        for start, stop in spans if name in signs else ():
            if shown[start] and not quoted[start]:
                for sign in signs[name]:
                    if sign.in_headline == (start < prose.headline_end):
                        found.setdefault(sign, []).append((sum(weight[start:stop]), (start, stop)))
    return found
