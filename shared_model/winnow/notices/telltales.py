"""Finding telltale phrases in a text, at little more than the cost of listing its words."""

import re
from collections.abc import Iterator
from functools import cached_property
from string import ascii_lowercase
from typing import NamedTuple

_KEY_WORDS = re.compile(r"<([a-z| ]+)>")
_ONLY_LETTERS = bytes(byte if chr(byte) in ascii_lowercase else ord(" ") for byte in range(256))
_SENTENCE_END = re.compile(r"(?<=[a-z\d)]{2}[.!?])[”\"]? ?(?=[A-Z“\"])|\n")
_OPEN_QUOTATION = re.compile(r"(?:“[^”]*|(?:^|[\s(:])\"(?=\S)[^\"]*|(?:^|\s)[‘'](?=\w)(?:[^’']|[’']\w)*)$")
_REACH = 160  # No phrase extends further from its key word.
_CONTEXT = 120  # characters, at most, on either side of a phrase in its quoted sentence
_MOST_OCCURRENCES = 40  # of one key word


def _longest_word(key: bytes) -> bytes:
    return max(key.split(), key=len)


class PhrasePattern:
    """A regular expression over lower-case text, tried only near its key word.

    <Angle brackets|like these> hold alternatives, of which the text must have one. The first such are its
    keys, so they should be rare.
    """

    def __init__(self, source: str) -> None:
        self._source = source
        self.keys, *others = (group.encode().split(b"|") for group in _KEY_WORDS.findall(source))
        self.needs = [frozenset(map(_longest_word, group)) for group in others]

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        plain = _KEY_WORDS.sub(r"(?:\1)", self._source)
        return re.compile(rf"(?<![a-z])(?:{plain})(?![a-z])", re.MULTILINE)


class Telltale:
    """One sign, in the ways that it is phrased."""

    def __init__(self, *phrases: str) -> None:
        self.by_word: dict[bytes, list[tuple[bytes, PhrasePattern]]] = {}
        for phrase in map(PhrasePattern, phrases):
            for key in phrase.keys:
                self.by_word.setdefault(_longest_word(key), []).append((b" %b " % key, phrase))
        self.words = frozenset(self.by_word)


class Sighting(NamedTuple):
    start: int
    sentence: str
    is_quoted: bool


class SearchableText:
    def __init__(self, text: str) -> None:
        self.text = text
        # Both keep every character's place. Only İ grows in lower case.
        self._lower = text.replace("İ", "I").replace("’", "'").replace("\xa0", " ").lower()
        self._letters = b" %b " % self._lower.encode("ascii", "replace").translate(_ONLY_LETTERS)
        self._words = set(self._letters.split())

    def sightings(self, telltale: Telltale) -> Iterator[Sighting]:
        for word in sorted(telltale.words & self._words):
            for key, phrase in telltale.by_word[word]:
                if not any(map(self._words.isdisjoint, phrase.needs)):
                    yield from self._near(key, phrase)

    def first(self, telltale: Telltale) -> Sighting | None:
        return None if telltale.words.isdisjoint(self._words) else next(self.sightings(telltale), None)

    def own(self, telltale: Telltale) -> Sighting | None:
        """A sighting in the writer's own voice."""
        return next((sighting for sighting in self.sightings(telltale) if not sighting.is_quoted), None)

    def _near(self, key: bytes, phrase: PhrasePattern) -> Iterator[Sighting]:
        place = -1
        for _ in range(_MOST_OCCURRENCES):
            place = self._letters.find(key, place + 1)
            if place < 0:
                return
            for found in phrase.pattern.finditer(self._lower, max(place - _REACH, 0), place + _REACH):
                if found.start() <= place < found.end():
                    yield self._sighting(*found.span())

    def _sighting(self, start: int, stop: int) -> Sighting:
        before = _SENTENCE_END.split(self.text[max(start - _CONTEXT, 0) : start + 1])[-1][:-1]
        after = _SENTENCE_END.search(self.text, stop, stop + _CONTEXT)
        if len(before) == _CONTEXT:
            before = before.partition(" ")[2]
        rest = self.text[start : after.end() if after else stop + _CONTEXT]
        if not after and stop + _CONTEXT < len(self.text):
            rest = rest.rpartition(" ")[0] or rest
        line = self.text[max(start - 2_000, 0) : start].rpartition("\n")[2]
        return Sighting(start, (before + rest).strip(), _OPEN_QUOTATION.search(f"{line}x") is not None)
