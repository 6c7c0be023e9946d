"""The words of a claim or a sentence, in the form in which they are compared."""

import re
import struct
import unicodedata
import zlib
from functools import lru_cache
from itertools import pairwise

from Stemmer import Stemmer

from winnow.terminal import plain

_LINK = re.compile(r"(?:https?://|pic\.twitter\.com/)\S+|\(@\w+\)")
_TAG = re.compile(r"[#@](\w+)")
_JOIN_IN_TAG = re.compile(r"(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=[A-Z][a-z])|_")
# Accents, Hebrew and Arabic vowel points, and invisible joiners: writers use them or not, as they please.
_OPTIONAL_MARKS = "\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u064b-\u065f\u0640\u00ad\u200c\u200d"
_IGNORED = re.compile(rf"[{_OPTIONAL_MARKS}]|['’]s\b|['’]|(?<=\d),(?=\d)")
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17d3\u3041-\u30ff\u3400-\u9fff"  # Thai to Chinese.
_INDIC = "\u0900-\u0963\u0966-\u0dff"  # `\w` lacks their vowel signs.
_WORD = re.compile(rf"(?P<unspaced>[{_UNSPACED}]+)|(?:[^\W{_UNSPACED}]|[{_INDIC}]){{1,60}}")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_SCALES = {"k": 1e3, "thousand": 1e3, "m": 1e6, "million": 1e6, "bn": 1e9, "billion": 1e9, "trillion": 1e12}
_AMOUNT = re.compile(rf"(?<![\w.])(\d[\d,]{{0,20}}(?:\.\d+)?)(?: ?({'|'.join(_SCALES)}))?\b", re.ASCII | re.I)
_LONGEST_REMEMBERED = 40
# They say nothing of which claim is meant. Whether it is denied is another question: see stance.py.
_FUNCTION_WORDS = re.compile(
    "a|about|after|all|also|an|and|are|as|at|be|been|being|but|by|can|could|did|do|does|for|from|had|has|have"
    "|he|her|him|his|how|i|if|in|into|is|it|its|just|me|more|my|no|not|of|on|or|our|out|over|said|say|says|she"
    "|so|than|that|the|their|them|there|these|they|this|to|up|was|we|were|what|when|which|who|will|with|would"
    "|you|your|cannot|cant|never|wont|(?:are|did|does|do|has|have|is|was|were|could|would)nt"
)


def as_prose(text: str) -> str:
    """A post's links go, and `#StolenVotes` becomes two words."""
    text = _LINK.sub(" ", plain(text))
    return " ".join(_TAG.sub(lambda tag: " " + _JOIN_IN_TAG.sub(" ", tag[1]), text).split())


def terms(text: str) -> list[int]:
    """A number for the stem of each meaningful word. They are stored, so a change needs a migration."""
    found: list[int] = []
    for chunk in text.split():
        found += _remembered(chunk) if len(chunk) <= _LONGEST_REMEMBERED else _chunk_terms(chunk)
    return found


def years(text: str) -> set[str]:
    return set(_YEAR.findall(text))


def of_other_years(one: str, other: str) -> bool:
    ours, theirs = years(one), years(other)
    return bool(ours and theirs and not ours & theirs)


def amounts(text: str) -> list[float]:
    """Sums and counts in figures. Small ones are too often ages, dates or parts of names."""
    found = _AMOUNT.findall(_YEAR.sub("", text))
    values = (float(figures.replace(",", "")) * _SCALES.get(scale.lower(), 1) for figures, scale in found)
    return [value for value in values if value >= 100]


def packed_terms(text: str) -> bytes:
    found = terms(text)
    return struct.pack(f"<{len(found)}I", *found)


def _chunk_terms(chunk: str) -> tuple[int, ...]:
    words: list[str] = []
    for found in _WORD.finditer(_IGNORED.sub("", unicodedata.normalize("NFKD", chunk).casefold())):
        if found["unspaced"] and len(found[0]) > 1:  # Pairs of letters stand in for its words.
            words += map("".join, pairwise(found[0]))
        elif not _FUNCTION_WORDS.fullmatch(found[0]):
            words.append(found[0])
    # A stemmer is cheap to make, and can't be shared between threads.
    stems = Stemmer("english").stemWords(words)
    return tuple(zlib.crc32(stem.encode()) for stem in stems)


_remembered = lru_cache(maxsize=16_000)(_chunk_terms)
