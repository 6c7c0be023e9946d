"""Whether two sentences make one claim.

In doubt they stay apart: a missed repeat costs a second row, while a wrong one hides a claim.
"""

import re
import zlib
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from winnow_evidence.factchecks.matching.words import terms

SHARE_OF_SHORTER, SHARE_OF_LONGER = 0.7, 0.4
FEWEST_SHARED = 5  # Below this, one sentence must hold all of the other.

_ATTRIBUTION = re.compile(
    r"\b(?:according to|told|claim(?:s|ed)|stated|added|announced|reported(?:ly)?|insisted|wrote|reporters"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day|yesterday|per ?cent)\b",
    re.IGNORECASE,
)
_PRONOUN = re.compile(r"\b(?:I|[Ww]e|[Hh]e|[Ss]he|[Tt]hey|his|her|their|our|my)\b")
_DENIAL = re.compile(
    r"\b(?:no|not|never|cannot|none|false(?:ly)?|den(?:y|ies|ied))\b|n['’]t\b", re.IGNORECASE
)
_UP = r"up|more|over|rises?|rising|risen|rose|increas\w+|grew|grown|highe\w+|doubled|caus\w+|won|allow\w*"
_DOWN = (
    r"down|less|fewer|under|falls?|falling|fallen|fell|decreas\w+|drop\w*|cuts?|lowe\w+|halved"
    r"|reduc\w+|prevent\w*|cure[sd]?|lost|ban(?:s|ned)?"
)
_DIRECTION = re.compile(rf"\b(?:(?P<up>{_UP})|(?P<down>{_DOWN}))\b", re.IGNORECASE)
_FIGURE = re.compile(
    r"\d+(?:[.,]\d+)*|\b(?:two|three|four|five|six|seven|eight|nine|ten|half|hundred|thousand|[mb]illion)\b"
)
_COUNTED = re.compile(r"\d\s+(?:[mb]illion\s+)?([a-z]+)")
_CURRENCY = re.compile(r"[$£€¥₹]")
_STEP = re.compile(r"\b(by|to) \W?(\d[\d.]*\d|\d)")  # To rise by 9% is not to rise to 9%.
_PASSIVE = re.compile(r"\w(?:ed|en) by\b", re.IGNORECASE)
_NAME = re.compile(r"\b[A-Z]\w+")


@dataclass(frozen=True)
class Gist:
    """`particulars` are its figures and their kinds, the things it counts, its names and its directions."""

    words: tuple[int, ...]
    particulars: tuple[frozenset[object], ...]
    denies: bool
    is_passive: bool

    @property
    def keys(self) -> set[int]:
        """Repeats nearly always share two neighbouring words, so only these need be looked up."""
        runs = [*pairwise(self.words), self.words]
        return {zlib.crc32(repr(run).encode()) for run in runs}

    def repeats(self, other: Gist) -> bool:
        if self.denies != other.denies or self._swaps_a_word(other):
            return False
        if self.is_passive == other.is_passive and (self._reverses(other) or other._reverses(self)):
            return False
        if any(
            mine - theirs and theirs - mine
            for mine, theirs in zip(self.particulars, other.particulars, strict=True)
        ):
            return False  # One may say more than the other, but not something else.
        shorter, longer = sorted([set(self.words), set(other.words)], key=len)
        shared = len(shorter & longer)
        enough = len(shorter) if shared < FEWEST_SHARED else SHARE_OF_SHORTER * len(shorter)
        return shared >= max(enough, SHARE_OF_LONGER * len(longer), 1)

    def _swaps_a_word(self, other: Gist) -> bool:
        """Whether they are alike but for one word, which may be a synonym or may be what is claimed."""
        pairs = zip(self.words, other.words, strict=False)
        return len(self.words) == len(other.words) and sum(mine != theirs for mine, theirs in pairs) == 1

    def _reverses(self, other: Gist) -> bool:
        """Whether they differ in who did it to whom: what stands either side of a word has changed sides."""
        places = [other.words.index(word) for word in self.words if self._once_in_both(word, other)]
        return any(a > b > c for a, b, c in zip(places, places[1:], places[2:], strict=False))

    def _once_in_both(self, word: int, other: Gist) -> bool:
        return self.words.count(word) == other.words.count(word) == 1


@lru_cache(maxsize=10_000)
def gist(text: str, speaker: str | None) -> Gist:
    """What the sentence asserts, whoever is quoted for it, unless they speak of themselves."""
    if speaker and not _PRONOUN.search(text):
        text = text.replace(speaker, " ")
    text = _ATTRIBUTION.sub(" ", text)
    particulars = (
        [figure.replace(",", "") for figure in _FIGURE.findall(text)],
        _CURRENCY.findall(text),
        _STEP.findall(text.replace(",", "")),
        terms(" ".join(_COUNTED.findall(text))),
        terms(" ".join(_NAME.findall(text))),
        [found.lastgroup for found in _DIRECTION.finditer(text)],
    )
    return Gist(
        tuple(terms(text)),
        tuple(map(frozenset, particulars)),
        denies=bool(_DENIAL.search(text)),
        is_passive=bool(_PASSIVE.search(text)),
    )
