"""Finds the phrases of `cues.toml` in a document."""

import tomllib
from collections import defaultdict
from pathlib import Path

import numpy as np

from winnow.text.document import Document
from winnow.text.keys import key, ngrams

Span = tuple[int, int]  # of tokens


def _lists_by_key() -> dict[int, tuple[int, list[str]]]:
    """For each cue's key, its length and the lists that it stands in."""
    found: dict[int, tuple[int, list[str]]] = {}
    for name, cues in tomllib.loads(Path(__file__).with_name("cues.toml").read_text("utf-8")).items():
        for words in (cue.split("_") for cue in cues.split()):
            whole = ngrams(np.array([key(word) for word in words], np.uint32), len(words))[-1]
            found.setdefault(int(whole[0]), (len(words), []))[1].append(name)
    return found


_CUES = _lists_by_key()
_LONGEST = max(length for length, _ in _CUES.values())
# By a key's last 16 bits. It spares nearly all n-grams the lookup.
_SIEVE = np.isin(np.arange(1 << 16), np.array(list(_CUES), np.uint64).astype(np.uint16))


def find_cues(document: Document) -> dict[str, list[Span]]:
    """By list, the longest cues first."""
    found = defaultdict(list)
    for grams in reversed(ngrams(document.keys, _LONGEST)):
        starts = _SIEVE.take(grams.astype(np.uint16)).nonzero()[0]
        for start, gram in zip(starts.tolist(), grams[starts].tolist(), strict=True):
            if gram in _CUES:
                length, names = _CUES[gram]
                for name in names:
                    found[name].append((start, start + length))
    return found
