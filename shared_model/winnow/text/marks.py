"""Marks: the yes-or-no facts about a token, such as being a verb or standing in a word list."""

import numpy as np
from numpy.typing import NDArray

from winnow.text.keys import Keys, key, look_up, ngrams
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
    *("word", "punctuation", "number", "hashtag", "mention", "contraction", "opening"),
    *(
        "lower",
        "capitalised",
        "shouted",
        "proper",
        "hidden",
        "short",
        "long",
        "polysyllable",
        "unfamiliar",
        "hard",
    ),
    *("positive", "negative", "opinion"),
    *("starts_chunk", "ends_sentence"),
)
COLUMN = {name: place for place, name in enumerate((*_SHAPES, *PARTS_OF_SPEECH, *PUNCTUATION, *WORD_LISTS))}
BIT = {name: 1 << place for name, place in COLUMN.items()}
MARK_BYTES = -(-len(COLUMN) // 8)


def _invert(lists: dict[str, list[str]]) -> dict[str, int]:
    bits: dict[str, int] = {}
    for name, entries in lists.items():
        for entry in entries:
            bits[entry] = bits.get(entry, 0) | BIT[name]
    return bits


TAG_BITS = _invert({name: tags.split() for name, tags in PARTS_OF_SPEECH.items()})
_LISTED = _invert(WORD_LISTS | {name: signs.split() for name, signs in PUNCTUATION.items()})
_STEMS: dict[str, list[tuple[str, int]]] = {}
for _entry, _bits in _LISTED.items():
    if _entry.endswith("*"):
        _STEMS.setdefault(_entry[:3], []).append((_entry[:-1], _bits))


def listed_bits(word: str) -> int:
    bits = _LISTED.get(word, 0)
    for stem, stem_bits in _STEMS.get(word[:3], ()):
        if word.startswith(stem):
            bits |= stem_bits
    return bits


def _phrase_key(words: list[str]) -> int:
    return int(ngrams(np.array([key(word) for word in words], np.uint32), len(words))[-1][0])


_PHRASES = sorted(
    (_phrase_key(p.split("_")), p.count("_") + 1, bits) for p, bits in _LISTED.items() if "_" in p
)
_PHRASE_KEYS = np.array([phrase_key for phrase_key, _, _ in _PHRASES], np.uint64)
_PHRASE_MARKS = np.array([[bits & bit > 0 for bit in BIT.values()] for _, _, bits in _PHRASES])
_LONGEST_PHRASE = max(length for _, length, _ in _PHRASES)
_SIEVE = np.isin(np.arange(1 << 16), _PHRASE_KEYS.astype(np.uint16))  # spares most n-grams the search


def mark_phrases(keys: Keys, marks: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """Marks the first token of each listed phrase, and gives the tokens that each position's mark spans."""
    spans = np.ones(len(keys), np.uint8)
    for length, grams in enumerate(ngrams(keys, _LONGEST_PHRASE)[1:], 2):
        candidates = _SIEVE.take(grams.astype(np.uint16)).nonzero()[0]
        found, places = look_up(_PHRASE_KEYS, grams[candidates])
        if len(places):
            starts = candidates[found]
            marks[starts] |= _PHRASE_MARKS[places]
            spans[starts] = length
    return spans
