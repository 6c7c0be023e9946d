"""The strongest reasons for a verdict that can be put in plain words and seen in the text."""

from collections.abc import Iterable, Iterator, Sequence, Sized
from functools import partial
from itertools import islice

from winnow.explanation.attribution import WORD_CHOICE
from winnow.explanation.phrases import Phrase
from winnow.explanation.shape import Reason
from winnow.explanation.sides import Side, in_turn
from winnow.explanation.signs import LACKS
from winnow.model.manifest import RELIABLE

REASONS, EXAMPLES = 3, 3
MOST_TRIED = 12  # cues of one sign
# In log-odds.
SLIGHTEST = 0.05
SLIGHTEST_ALONE = 0.15  # for a reason with one example


def for_verdict(side: Side) -> list[Reason]:
    return list(islice(_reasons(side), REASONS))


def for_doubt(sides: Sequence[Side]) -> list[Reason]:
    """Each says which side it is on, since no verdict does. Two sides take turns."""
    return list(islice(in_turn([map(partial(_naming, side), _reasons(side)) for side in sides]), REASONS))


def _reasons(side: Side) -> Iterator[Reason]:
    """Signs first, since they say most; but the phrases that weighed most always have a place."""
    shown: set[int] = set()
    yield from islice(_signs(side, shown), REASONS - 1)
    phrases = _phrases(side, shown) if side.attribution.exact else _sentences(side)
    yield from islice(phrases, 1 if shown else 2)  # Two that can be seen come before what is missing.
    yield from islice(_lacks(side), 1)
    yield from phrases


def _naming(side: Side, reason: Reason) -> Reason:
    if reason["name"] != WORD_CHOICE:
        text = reason["text"]
        reason["text"] = f"{side.toward[0].upper()}{side.toward[1:]}: {text[0].lower()}{text[1:]}"
    return reason


def _signs(side: Side, shown: set[int]) -> Iterator[Reason]:
    """Strongest first. A sign weighs through its features and its words. Adds the latter to `shown`."""
    weighed = [
        (side.weight_of(sign.features) + sum([weight for weight, _ in cues]), sign, cues)
        for sign, cues in side.cued.items()
        if len(cues) >= sign.least
    ]
    for weight, sign, cues in sorted(weighed, key=lambda each: -each[0]):
        if weight < SLIGHTEST:
            return
        examples: list[str] = []
        for _, span in sorted(cues, reverse=True)[:MOST_TRIED]:
            if (example := sign.show(side.prose, *span)) and _is_new(example, examples):
                examples.append(example)
            if len(examples) == EXAMPLES:
                break
        if len(examples) >= sign.least and _is_enough(weight, examples):
            shown.update(place for _, span in cues for place in range(*span))
            yield _reason(side, sign.features[0], sign.label, sign.sentence, weight, examples)


def _lacks(side: Side) -> Iterator[Reason]:
    if not side.prose.english or side.favoured == RELIABLE:
        return
    document = side.prose.document
    for lack in LACKS:
        weight = side.weight_of(lack.features)
        if weight < SLIGHTEST or document.has(lack.mark).any():
            continue
        if not any(lack.refuted_by.search(line.lower()) for line in document.source.lines):
            yield _reason(side, lack.features[0], lack.label, lack.sentence, weight, [])


def _phrases(side: Side, shown: set[int]) -> Iterator[Reason]:
    """A reason for each kind of phrase, the heaviest first. The headline's form comes second."""
    kinds = side.phrases.by_kind(shown)
    heaviest_first = sorted(kinds, key=lambda kind: -sum([weight for weight, _ in kinds[kind][:EXAMPLES]]))
    reasons = (
        _of_phrases(side, kind, (side.phrases.at(start) for _, start in kinds[kind]))
        for kind in heaviest_first
    )
    found = filter(None, reasons)
    yield from islice(found, 1)
    explained = min(shown, default=side.prose.headline_end) < side.prose.headline_end
    if not explained and (headline := side.phrases.of_headline()):
        yield from filter(None, [_of_phrases(side, "The way its headline is phrased", [headline])])
    yield from found


def _sentences(side: Side) -> Iterator[Reason]:
    """In place of phrases, where the breakdown is an estimate and knows only sentences."""
    prose = side.prose
    heaviest_first = (-side.sentence_weights * prose.sentences).argsort()[:EXAMPLES].tolist()
    openings = [
        Phrase(text, side.sentence_weights.item(each))
        for each in heaviest_first
        if side.sentence_weights[each] > 0 and (text := prose.opening(each))
    ]
    return filter(None, [_of_phrases(side, "The sentences that open with these words", openings)])


def _of_phrases(side: Side, kind: str, phrases: Iterable[Phrase | None]) -> Reason | None:
    weights: dict[str, float] = {}
    for phrase in filter(None, phrases):
        if _is_new(phrase.text, weights):
            weights[phrase.text] = phrase.weight
        if len(weights) == EXAMPLES:
            break
    weight = sum(weights.values())
    if not _is_enough(weight, weights):
        return None
    return _reason(side, WORD_CHOICE, "Word choice", f"{kind} weighed {side.toward}", weight, list(weights))


def _is_enough(weight: float, examples: Sized) -> bool:
    return weight >= (SLIGHTEST if len(examples) > 1 else SLIGHTEST_ALONE)


def _is_new(example: str, others: Iterable[str]) -> bool:
    """Not "Monday" beside "on Monday"."""
    lower = example.lower()
    return not any(lower in other or other in lower for other in map(str.lower, others))


def _reason(side: Side, name: str, label: str, sentence: str, weight: float, examples: list[str]) -> Reason:
    quoted = ", ".join(f"“{example}”" for example in examples)
    return {
        "name": name,
        "label": label,
        "text": f"{sentence}: {quoted}." if examples else f"{sentence}.",
        "examples": examples,
        "contribution": side.direction * weight,
    }
