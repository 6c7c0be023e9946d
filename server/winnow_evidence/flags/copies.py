"""Recognises one text on two pages, by the runs of five words that they share."""

import numpy as np
from numpy.typing import NDArray

from winnow_evidence.flags.folding import folded

RUN = 5
FEWEST_RUNS = 30
STORED_HASHES = 8
SOUGHT_HASHES = 24

Runs = NDArray[np.int64]

_SPACE = ord(" ")
_LOWER_OR_SPACE = bytes(byte if byte > 127 or chr(byte).isalnum() else _SPACE for byte in range(256)).lower()
_MIXER, _SMALL_MIXER = np.int64(0x2545F4914F6CDD1D), np.int32(0x2C1B3C6D)  # Any large odd numbers.


def runs_of(text: str) -> Runs:
    """Their hashes, rising; none for a text too short to identify. A change here needs a migration."""
    words = _word_hashes(folded(text))
    runs = np.zeros(max(0, len(words) - RUN + 1), np.int64)
    for offset in range(RUN):
        runs = (runs + words[offset : offset + len(runs)]) * _MIXER
    runs = np.sort(runs >> 16)  # The high bits are the well-mixed ones.
    distinct = np.concatenate([runs[:1], runs[1:][runs[1:] != runs[:-1]]])
    return distinct if len(distinct) >= FEWEST_RUNS else distinct[:0]


def _word_hashes(text: str) -> NDArray[np.int32]:
    """Each is a sum over the word's pairs of letters, which spares making a string of the word."""
    letters = np.frombuffer(f" {text} ".encode().translate(_LOWER_OR_SPACE), np.uint8)
    is_space = letters == _SPACE
    starts = np.flatnonzero(is_space[:-1] & ~is_space[1:])
    pairs = letters[:-1].astype(np.int32) * 256 + letters[1:] - _SPACE * 257  # Zero between two spaces.
    pairs *= _SMALL_MIXER
    pairs *= pairs >> 15
    return np.asarray(np.add.reduceat(pairs, starts, dtype=np.int32))


def sketch(runs: Runs, size: int) -> list[int]:
    """The smallest hashes: a sample that two copies draw alike."""
    return list(runs[:size].tolist())


def is_copy(page: Runs, flagged: Runs, *, vouched: bool) -> bool:
    """Each must be mostly the other, or a check that quotes a hoax would take the hoax's flag.

    A page that is `vouched` for as true lends that only to one that adds next to nothing.
    """
    shared = len(np.intersect1d(page, flagged, assume_unique=True))
    return shared > 0 and shared >= 0.7 * len(flagged) and shared >= (0.9 if vouched else 0.7) * len(page)
