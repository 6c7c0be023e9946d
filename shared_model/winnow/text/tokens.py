"""All that is known of a token without its context, worked out once and packed into a record."""

import re
import struct
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from winnow.limits import MB
from winnow.text import lexicons
from winnow.text.keys import key
from winnow.text.marks import BIT, MARK_BYTES, TAG_BITS, WordLists
from winnow.text.syllables import count_syllables
from winnow.text.tokeniser import ADDRESS, CLOSE, CLOSE_SINGLE, LONGEST_CHUNK, OPEN, OPEN_SINGLE, split_chunk

RECORD = np.dtype(
    [
        ("marks", "u1", MARK_BYTES),
        ("key", "<u4"),  # the token in lower case, or its kind for numbers and addresses
        ("shape", "<u4"),  # its part of speech and letter case
        ("amounts", "<f4", 7),
    ]
)
AMOUNTS = ("letters", "capitals", "syllables", "afinn", "vader", "polarity", "subjectivity")
CACHE_BYTES = 25 * MB  # some 125,000 ordinary chunks
_BYTES_AN_ENTRY = 130  # besides its records
_PACK = struct.Struct("<II7f").pack

_SUFFIX_TAGS = (
    (("ate", "ify", "ise", "ize"), "VBP"),
    (("ed",), "VBN"),
    (("able", "al", "ful", "ible", "ient", "ish", "ive", "less", "tic", "ous"), "JJ"),
    (("is", "ss"), "NN"),
    (("s",), "NNS"),
    (("ly",), "RB"),
    (("ing",), "VBG"),
)
_YEAR = re.compile(r"(19|20)\d\d")
_ADDRESS = re.compile(ADDRESS)
_STOPS = {".", "!", "?", "…"}
_CLOSERS = {CLOSE, CLOSE_SINGLE, ")", "]"}
_SAME_AS = {OPEN_SINGLE: OPEN, CLOSE_SINGLE: CLOSE}
_NEVER_NAMES = BIT["stop"] | BIT["honorific"] | BIT["weekday"] | BIT["month"]


def tag(word: str) -> str:
    """The Penn Treebank tag from the lexicon of TextBlob's tagger, or from the word's ending."""
    if known := lexicons.TAGS.get(word) or lexicons.TAGS.get(word.lower()):
        return known
    if word[0].isupper():
        return "NNP"
    return next((tag for suffixes, tag in _SUFFIX_TAGS if word.endswith(suffixes)), "NN")


def spelling(token: str) -> str:
    """What stands for the token in terms and word lists."""
    if token.isalpha():
        return token.lower()
    if token[0].isdigit():
        return "<year>" if _YEAR.fullmatch(token) else "<number>"
    if _ADDRESS.match(token):
        return "<url>"
    if len(token) == 1:
        return _SAME_AS.get(token, token.lower())
    return {"@": "<mention>", "#": "<hashtag>"}.get(token[0]) or token.lower().replace(".", "")


def _case_bits(token: str, lower: str, bits: int) -> int:
    if not token[0].isupper():
        return BIT["lower"]
    ordinary = lower in lexicons.TAGS
    if token.isupper() and len(lower) > 3 and ordinary:  # Not "U.S."
        return BIT["upper"] | BIT["shouted"]
    if bits & _NEVER_NAMES:
        return 0
    proper = not ordinary or token.isupper() or lexicons.TAGS.get(token, "").startswith("NNP")
    only_a_name = lexicons.TAGS.get(lower, "NNP").startswith("NNP") or bits & BIT["namesake"] > 0
    return BIT["capitalised"] | BIT["proper"] * proper | BIT["hidden"] * only_a_name


@lru_cache(maxsize=1 << 16)
def _describe(token: str, lists: WordLists) -> tuple[int, bytes]:
    lower = spelling(token)
    # "US" is a country, not the pronoun.
    bits = 0 if lower == "us" and token != lower else lists.bits(token if token in _SAME_AS else lower)
    shape, amounts = lower, (0.0,) * len(AMOUNTS)
    if token[0].isdigit():
        bits |= BIT["word"] | BIT["number"]
        amounts = (len(token), 0, 1, 0, 0, 0, 0)
    elif lower[0] == "<" and len(lower) > 1:
        bits |= BIT.get(lower[1:-1], 0)
    elif not token[0].isalpha():
        bits |= BIT["punctuation"] | BIT["opening"] * (lower == OPEN)
    else:
        shape = tag(token)
        letters, syllables = len(lower), count_syllables(lower)
        vader, opinion = lexicons.VADER.get(lower, 0.0), lexicons.OPINIONS.get(lower)
        unfamiliar = lower not in lexicons.EASY_WORDS
        bits |= TAG_BITS.get(shape, 0) | _case_bits(token, lower, bits)
        bits |= (
            BIT["word"]
            | BIT["contraction"] * ("'" in lower and bits & BIT["stop"] > 0)
            | BIT["takes_apostrophe"] * lower.endswith(("s", "in"))  # workers', nothin'
            | BIT["hidden"] * (bits & BIT["partisan"] > 0)
            | BIT["short"] * (letters < 4)
            | BIT["long"] * (letters > 15)
            | BIT["polysyllable"] * (syllables > 2)
            | BIT["unfamiliar"] * unfamiliar
            | BIT["hard"] * (unfamiliar and syllables > 2)
            | BIT["positive"] * (vader > 0)
            | BIT["negative"] * (vader < 0)
            | BIT["opinion"] * (opinion is not None)
        )
        shape = "SHOUTED" if bits & BIT["upper"] else shape
        capitals = 0 if token == lower else sum(map(str.isupper, token))
        amounts = (letters, capitals, syllables, lexicons.AFINN.get(lower, 0), vader, *(opinion or (0, 0)))
    return bits, _PACK(key(lower), key(shape), *amounts)


def _chunk_records(chunk: str, lists: WordLists) -> bytes:
    tokens = split_chunk(chunk)
    records, stopped = [], False
    for place, token in enumerate(tokens):
        bits, rest = _describe(token, lists)
        stopped = token in _STOPS or (stopped and token in _CLOSERS)
        if not place:
            bits |= BIT["starts_chunk"]
        if stopped and (place + 1 == len(tokens) or tokens[place + 1][0].isupper()):
            bits |= BIT["ends_sentence"]
        records.append(bits.to_bytes(MARK_BYTES, "little") + rest)
    return b"".join(records)


class Records(dict[str, bytes]):
    """Each chunk's records. It starts afresh when full, as keeping chunks in order of use slows every hit."""

    def __init__(self, lists: WordLists) -> None:
        self.lists = lists
        self._bytes = 0

    def __missing__(self, chunk: str) -> bytes:
        if self._bytes > CACHE_BYTES:
            self.clear()
            self._bytes = 0
        found = self[chunk[:LONGEST_CHUNK]] = _chunk_records(chunk, self.lists)
        self._bytes += len(found) + _BYTES_AN_ENTRY
        return found

    def of(self, chunks: list[str]) -> NDArray[np.void]:
        """One record for each token of the chunks."""
        return np.frombuffer(b"".join(map(self.__getitem__, chunks)), RECORD)
