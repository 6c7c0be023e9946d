"""Marks: the yes-or-no facts about a token, such as being a verb or standing in a word list."""

from math import ceil

import numpy as np
from numpy.typing import NDArray

from winnow.text.keys import Keys, Mask, key, look_up, ngrams
from winnow.text.lexicons import WORD_LISTS

PARTS_OF_SPEECH = {
    "noun": "NN NNS NNP NNPS",
    "verb": "VB VBD VBG VBN VBP VBZ",
    "past": "VBD VBN",
    "adjective": "JJ JJR JJS",
    "superlative": "JJS RBS",
    "adverb": "RB RBR RBS",
    "pronoun": "PRP PRP$ WP WP$",
    "preposition": "IN TO",
    "determiner": "DT PDT WDT",
    "conjunction": "CC",
}
PUNCTUATION = {
    "question": "?",
    "exclamation": "!",
    "ellipsis": "…",
    "comma": ",",
    "colon": ": ;",
    "dash": "—",
    "bracket": "( [",
    "single_quote": "‘ ’",
    "double_quote": "“ ”",
}
_SHAPES = (
    *("word", "punctuation", "number", "hashtag", "mention", "contraction", "opening", "takes_apostrophe"),
    *("lower", "capitalised", "upper", "shouted", "proper", "hidden"),
    *("short", "long", "polysyllable", "unfamiliar", "hard"),
    *("positive", "negative", "opinion"),
    *("starts_chunk", "ends_sentence"),
)
COLUMN = {name: place for place, name in enumerate((*_SHAPES, *PARTS_OF_SPEECH, *PUNCTUATION, *WORD_LISTS))}
BIT = {name: 1 << place for name, place in COLUMN.items()}
MARK_BYTES = ceil(len(COLUMN) / 8)
STEM_PREFIX = 3  # Stems are looked up by so many letters.


def _invert(lists: dict[str, list[str]]) -> dict[str, int]:
    bits: dict[str, int] = {}
    for name, entries in lists.items():
        for entry in entries:
            bits[entry] = bits.get(entry, 0) | BIT[name]
    return bits


TAG_BITS = _invert({name: tags.split() for name, tags in PARTS_OF_SPEECH.items()})


class WordLists:
    """Finds the listed words, stems and phrases."""

    def __init__(self, lists: dict[str, list[str]]) -> None:
        self._listed = _invert(lists | {name: signs.split() for name, signs in PUNCTUATION.items()})
        self._stems: dict[str, list[tuple[str, int]]] = {}
        phrases = []
        for entry, bits in self._listed.items():
            if "_" in entry:
                words = entry.split("_")
                phrases.append((_phrase_key(words), len(words), bits))
            elif entry.endswith("*") and entry != "*":
                self._stems.setdefault(entry[:STEM_PREFIX], []).append((entry[:-1], bits))
        keys, lengths, phrase_bits = zip(*sorted(phrases), strict=True)
        self._phrase_keys = np.array(keys, np.uint64)
        self._phrase_marks = np.array([[bits & bit > 0 for bit in BIT.values()] for bits in phrase_bits])
        self._longest_phrase = max(lengths)
        # By the last 16 bits of a key: it spares most n-grams the search.
        self._sieve = np.isin(np.arange(1 << 16), self._phrase_keys.astype(np.uint16))

    def bits(self, word: str) -> int:
        bits = self._listed.get(word, 0)
        for stem, stem_bits in self._stems.get(word[:STEM_PREFIX], ()):
            if word.startswith(stem):
                bits |= stem_bits
        return bits

    def mark_phrases(self, keys: Keys, marks: Mask) -> NDArray[np.uint8]:
        """Marks the first token of each listed phrase, and says how many tokens each mark spans."""
        spans = np.ones(len(keys), np.uint8)
        for length, grams in enumerate(ngrams(keys, self._longest_phrase)[1:], 2):
            candidates = self._sieve.take(grams.astype(np.uint16)).nonzero()[0]
            found, places = look_up(self._phrase_keys, grams[candidates])
            if len(places):
                starts = candidates[found]
                marks[starts] |= self._phrase_marks[places]
                spans[starts] = length
        return spans


def _phrase_key(words: list[str]) -> int:
    return int(ngrams(np.array([key(word) for word in words], np.uint32), len(words))[-1][0])
