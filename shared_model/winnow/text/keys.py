"""Words and n-grams as integers, the same on every machine, so that arrays can stand in for strings."""

from zlib import crc32

import numpy as np
from numpy.typing import NDArray

Keys = NDArray[np.unsignedinteger]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]

_MIXER = np.uint64(0x9E3779B97F4A7C15)


def key(word: str) -> int:
    return crc32(word.encode())


def ngrams(keys: Keys, longest: int) -> list[Keys]:
    """One array for each length from 1, holding the key of the n-gram that starts at each position."""
    grams: list[Keys] = [keys.astype(np.uint64)]
    for length in range(1, longest):
        grams.append(grams[-1][:-1] * _MIXER + grams[0][length:])
    return grams


def run_starts(values: NDArray[np.integer]) -> Mask:
    """Where each run of equal values starts."""
    starts = np.ones(len(values), bool)
    starts[1:] = values[1:] != values[:-1]
    return starts


def look_up(vocabulary: Keys, keys: Keys) -> tuple[Mask, Indices]:
    """Which keys the sorted, non-empty vocabulary holds, and where it holds those."""
    places = vocabulary.searchsorted(keys)
    found = vocabulary.take(places, mode="clip") == keys
    return found, places[found]
