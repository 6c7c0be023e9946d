"""The strongest reasons for a verdict that can be put in plain words."""

from collections import Counter
from typing import Any

from winnow.explanation.attribution import WORD_CHOICE, Attribution
from winnow.explanation.signals import SIGNALS, Signal
from winnow.features.table import FEATURES
from winnow.model.manifest import RELIABLE, SATIRE, UNRELIABLE, Manifest
from winnow.text.document import Document
from winnow.text.keys import Indices
from winnow.text.marks import PUNCTUATION

REASONS, EXAMPLES = 3, 3
SLIGHTEST = 0.02  # log-odds
_SOURCES = {RELIABLE: "ordinary reporting", UNRELIABLE: "unreliable sources", SATIRE: "spoof news"}
_UNQUOTED = {*PUNCTUATION, "number", "self", "second_person"}  # Examples of these would be noise.


def reasons(
    manifest: Manifest,
    document: Document,
    attribution: Attribution,
    values: dict[str, float],
    favoured: str,
    direction: int,
) -> list[dict[str, Any]]:
    """A signal contributes through its features and, in an exact breakdown, through the words it counts."""
    voice = ~(document.quoted | document.headline)
    candidates = []
    for signal in SIGNALS:
        name = signal.features[0]
        if name not in values:
            continue
        sentence = _sentence(manifest, signal, values[name], favoured)
        if not sentence:
            continue
        mark = FEATURES[name].mark
        places = (document.has(mark) & voice).nonzero()[0] if mark else None
        contribution = sum(attribution.features.get(feature, 0) for feature in signal.features)
        if places is not None and attribution.exact:
            contribution += float(attribution.tokens[places].sum())
        if direction * contribution >= SLIGHTEST:
            quotable = sentence == signal.much and mark not in _UNQUOTED
            candidates.append((contribution, name, sentence, places if quotable else None))

    candidates.sort(key=lambda candidate: -abs(candidate[0]))
    found = [
        _reason(name, FEATURES[name].label, sentence + _examples(document, places), contribution)
        for contribution, name, sentence, places in candidates[:REASONS]
    ]
    wording = attribution.groups.get(WORD_CHOICE, 0)
    if direction * wording > 0:
        like = _SOURCES[favoured] if manifest.judges_news else f"texts labelled “{favoured}”"
        # It usually outweighs the rest but says least, so it is always given, and last.
        found[REASONS - 1 :] = [
            _reason(WORD_CHOICE, "Word choice", f"Its phrasing as a whole is closest to {like}", wording)
        ]
    return found


def _sentence(manifest: Manifest, signal: Signal, value: float, favoured: str) -> str | None:
    """What can truthfully be said of this value, if it is a fair reason for the favoured class."""
    low, middle, high = manifest.typical[signal.features[0]]
    if not manifest.judges_news:
        return signal.much if value > high else signal.little if value < low else None
    if favoured in signal.suggests:
        return signal.much if value > (middle if favoured == RELIABLE else high) else None
    if favoured == RELIABLE or RELIABLE in signal.suggests:
        return signal.little if value <= low else None
    return None


def _examples(document: Document, places: Indices | None) -> str:
    if places is None:
        return ""
    ordinary = places[~document.names[places]]
    phrases = Counter(document.phrase(place) for place in ordinary[:12].tolist())
    return ": " + ", ".join(f"“{phrase}”" for phrase, _ in phrases.most_common(EXAMPLES)) if phrases else ""


def _reason(name: str, label: str, sentence: str, contribution: float) -> dict[str, Any]:
    return {"name": name, "label": label, "text": f"{sentence}.", "contribution": contribution}
