"""Finds texts that nearly repeat each other, by MinHash, in time that grows with their number."""

import re
from collections.abc import Sequence
from zlib import crc32

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from winnow.model.arrays import Array
from winnow.text.keys import Keys, ngrams

SHINGLE = 4  # words
ALIKE = 0.5  # the share of two texts' shingles that both have
HASHES = 64
PRINTS, HASHES_A_PRINT = 3, 4

# Stored bundles hold fingerprints made with the first of these.
_MULTIPLIERS = np.random.default_rng(0).integers(1 << 63, size=(HASHES, 1), dtype=np.uint64) * 2 + 1
_TYPOGRAPHY = re.compile("[\xa0-\xbf\u2000-\u206f]")
_LETTERS = bytes(byte if byte > 127 or chr(byte).isalnum() else 32 for byte in range(256))


def duplicate_groups(texts: Sequence[str]) -> Array:
    """A number for each text, which near-duplicates share."""
    signatures = np.array([_signature(text) for text in texts], np.uint32).reshape(-1, HASHES)
    rows = np.arange(len(texts))
    pairs = []
    for band in signatures.view(np.uint64).T:  # Texts that agree in two hashes are worth comparing.
        _, first, bucket = np.unique(band, return_index=True, return_inverse=True)
        later = rows[first[bucket] != rows]
        earlier = first[bucket[later]]
        alike = (signatures[later] == signatures[earlier]).mean(axis=1) >= ALIKE
        pairs.append([later[alike], earlier[alike]])
    ends = np.hstack(pairs)
    links = coo_array((np.ones(ends.shape[1]), tuple(ends)), shape=(len(rows), len(rows)))
    groups: Array = connected_components(links, directed=False)[1]
    return groups


def repeats(texts: Sequence[str], others: Sequence[str]) -> Array:
    """Which of `texts` nearly repeat one of `others`."""
    groups = duplicate_groups([*texts, *others])
    return np.isin(groups[: len(texts)], groups[len(texts) :])


def fingerprints(texts: Sequence[str]) -> Array:
    """A few numbers for each text. A copy with a tenth of its shingles changed nearly always keeps one."""
    signatures = np.array([_signature(text, PRINTS * HASHES_A_PRINT) for text in texts], np.uint64)
    parts = signatures.reshape(len(texts), PRINTS, HASHES_A_PRINT)
    prints: Array = (parts * _MULTIPLIERS[:HASHES_A_PRINT, 0]).sum(axis=2)
    return prints


def _signature(text: str, hashes: int = HASHES) -> Keys:
    words = _TYPOGRAPHY.sub(" ", text).lower().encode(errors="ignore").translate(_LETTERS).split() or [b""]
    shingles = ngrams(np.fromiter(map(crc32, words), np.uint32), min(SHINGLE, len(words)))[-1]
    shingles ^= shingles >> 29
    lowest: Keys = (_MULTIPLIERS[:hashes] * shingles).min(axis=1) >> 16
    return lowest.astype(np.uint32)
