"""Recognises one text on two pages, by the runs of five words that they share."""

import re
import zlib

import numpy as np
from numpy.typing import NDArray

RUN = 5
FEWEST_RUNS = 30
STORED_HASHES = 8
SOUGHT_HASHES = 24

Runs = NDArray[np.int64]

_RARE_SEPARATOR = re.compile(r"[^\x00-\x7f\w]")
_SEPARATORS_AS_SPACES = bytes(byte if byte > 127 or chr(byte).isalnum() else 32 for byte in range(256))
_MIXER = np.int64(0x2545F4914F6CDD1D)  # Any large odd number.


def runs_of(text: str) -> Runs:
    """Their hashes, rising; none for a text too short to identify. A change here needs a migration."""
    words = _RARE_SEPARATOR.sub(" ", text.casefold()).encode().translate(_SEPARATORS_AS_SPACES).split()
    hashes = np.fromiter(map(zlib.crc32, words), np.int64, len(words))
    runs = np.zeros(max(0, len(words) - RUN + 1), np.int64)
    for offset in range(RUN):
        runs = (runs + hashes[offset : offset + len(runs)]) * _MIXER
    runs = np.sort(runs >> 16)  # The high bits are the well-mixed ones.
    distinct: Runs = runs[np.diff(runs, prepend=0) != 0]
    return distinct if len(distinct) >= FEWEST_RUNS else distinct[:0]


def sketch(runs: Runs, size: int) -> list[int]:
    """The smallest hashes: a sample that two copies draw alike."""
    return list(map(int, runs[:size]))


def is_copy(page: Runs, flagged: Runs, *, vouched: bool) -> bool:
    """Each must be mostly the other, or a check that quotes a hoax would take the hoax's flag.

    A page that is `vouched` for as true lends that only to one that adds next to nothing.
    """
    shared = len(np.intersect1d(page, flagged, assume_unique=True))
    return shared > 0 and shared >= 0.7 * len(flagged) and shared >= (0.9 if vouched else 0.7) * len(page)
