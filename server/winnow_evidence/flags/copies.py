"""Recognises one text on two pages, by the runs of five words that they share."""

import heapq
import re
import zlib

RUN = 5
FEWEST_RUNS = 30
STORED_HASHES = 8
SOUGHT_HASHES = 24


def runs_of(text: str) -> set[int]:
    """Empty for a text too short to identify an article. Hashes are stored: a change needs a migration."""
    words = [word.encode() for word in re.findall(r"\w+", text.casefold())]
    runs = set(map(zlib.crc32, map(b" ".join, zip(*(words[i:] for i in range(RUN)), strict=False))))
    return runs if len(runs) >= FEWEST_RUNS else set()


def sketch(runs: set[int], size: int) -> list[int]:
    """The smallest hashes: a sample that two copies draw alike."""
    return heapq.nsmallest(size, runs)


def is_copy(page: set[int], flagged: set[int], *, vouched: bool) -> bool:
    """Each must be mostly the other, or a check that quotes a hoax would take the hoax's flag.

    A page that is `vouched` for as true lends that only to one that adds next to nothing.
    """
    shared = len(page & flagged)
    return shared > 0 and shared >= 0.7 * len(flagged) and shared >= (0.9 if vouched else 0.7) * len(page)
