"""How many words of each class a text has, passage by passage."""

import tomllib
from functools import cache, lru_cache
from itertools import repeat
from pathlib import Path
from string import ascii_letters

import numpy as np
from numpy.typing import NDArray

from winnow.text.keys import Indices

CLASSES: dict[str, list[str]] = {
    name: listed.split()
    for name, listed in tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8")).items()
}
SIGNALS = (*CLASSES, "length")

_STEP = 40  # words
_SPANS = (2, 5)  # steps. Some pitches are a paragraph, and some spread their signs over a whole story.
_SHORTEST = 20
_MOST_OF_A_CLASS = 5
CURRENCIES = "£€₦₹"
_ONLY_WORDS = bytes(byte if chr(byte) in ascii_letters + "$%" else ord(" ") for byte in range(256))


@cache
def _index() -> tuple[dict[bytes, int], NDArray[np.float32]]:
    """Each spelling's number, and each number's classes. Number 0 is any other word."""
    listed = [word for words in CLASSES.values() for word in words]
    sets = [set(words) for words in CLASSES.values()]
    numbers = {
        spelling.encode(): number
        for number, word in enumerate(listed, 1)
        for spelling in (word, word.capitalize(), word.upper())
    }
    membership = [[word in words or word.lower() in words for words in sets] for word in ("", *listed)]
    return numbers, np.array(membership, np.float32)


@lru_cache(maxsize=256)
def _passages(steps: int) -> tuple[Indices, Indices]:
    """The steps at which each starts and stops."""
    starts = [np.arange(max(steps - span + 1, 1)) for span in _SPANS]
    stops = [np.arange(min(span, steps), steps + 1) for span in _SPANS]
    return np.concatenate(starts), np.concatenate(stops)


def signals_of(text: str) -> NDArray[np.float64]:
    """A row for each of the text's overlapping passages, with a column for each of `SIGNALS`."""
    numbers, membership = _index()
    for sign in CURRENCIES:
        text = text.replace(sign, "$")
    plain = text.encode("ascii", "replace").translate(_ONLY_WORDS)
    words = plain.replace(b"$", b" $ ").replace(b"%", b" % ").split()
    found = np.fromiter(map(numbers.get, words, repeat(0)), np.intp, len(words))
    places = found.nonzero()[0]
    found = found[places]
    # A word counts once in a passage, but each of three sums does.
    sums = found == numbers[b"$"]
    found[sums] -= np.arange(np.count_nonzero(sums)) % 3
    seen = np.bincount(found).nonzero()[0]
    steps = max(-(-len(words) // _STEP), 1)
    present = np.zeros((steps + 1, len(seen)), np.int32)
    present[places // _STEP + 1, seen.searchsorted(found)] = 1
    before = present.cumsum(axis=0)
    starts, stops = _passages(steps)
    counts = (before[stops] > before[starts]) @ membership[seen]
    lengths = np.minimum(stops * _STEP, len(words)) - starts * _STEP
    return np.column_stack(
        [np.sqrt(np.minimum(counts, _MOST_OF_A_CLASS)), np.log(np.maximum(lengths, _SHORTEST))]
    )
