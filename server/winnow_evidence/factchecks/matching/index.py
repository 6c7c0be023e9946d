"""Every check's words, in memory, for comparing a text with all of them at once."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Terms = NDArray[np.uint32]
Places = NDArray[np.intp]

USUAL_WORDS = Path(__file__).with_name("usual_words.npz")
K1, B = 1.2, 0.75  # BM25's usual settings.
USUAL_SIZE = 30_000  # A smaller collection is padded to this, so that its rare words weigh what they should.


def pairs_of(terms: Terms) -> Terms:
    """A number for each two terms in a row."""
    return terms[:-1] * np.uint32(1_000_003) + terms[1:]


def rarity(uses: NDArray[np.integer], size: int) -> Floats:
    """From 0, for a word that every check has, to 1, for one that none has."""
    return np.asarray(np.log((size + 1) / (uses + 0.5)) / np.log((size + 1) / 0.5), np.float32)


class Postings:
    """For each key, the places of the checks that have it, and how often they do."""

    def __init__(self, keys: Terms, places: NDArray[np.uint32]) -> None:
        both, counts = np.unique(keys.astype(np.uint64) << np.uint64(32) | places, return_counts=True)
        self.keys, self.places = (both >> np.uint64(32)).astype(np.uint32), both.astype(np.int32)
        self.counts = counts.clip(max=255).astype(np.uint8)

    def uses(self, keys: Terms) -> Places:
        return np.asarray(self.keys.searchsorted(keys, "right") - self.keys.searchsorted(keys))

    def entries(self, keys: Terms) -> tuple[Places, Places]:
        """Where all of these keys' entries are, and how many each key has."""
        starts = self.keys.searchsorted(keys)
        uses = self.keys.searchsorted(keys, "right") - starts
        return np.arange(uses.sum()) + (starts - (uses.cumsum() - uses)).repeat(uses), uses


class Index:
    """A check is known by its place in the order given."""

    def __init__(self, packed_terms: Iterable[bytes]) -> None:
        joined, sizes = bytearray(), []
        for packed in packed_terms:
            joined += packed
            sizes.append(len(packed) // 4)
        terms, lengths = np.frombuffer(joined, "<u4"), np.array(sizes, np.intp)
        owners = np.arange(len(sizes), dtype=np.uint32).repeat(lengths)
        within = owners[:-1] == owners[1:]
        self.size = len(sizes)
        self.words = Postings(terms, owners)
        self._pairs = Postings(pairs_of(terms)[within], owners[1:][within])
        self._lengths = lengths.clip(min=2).astype(np.float32)
        self._damping = K1 * (1 - B + B * self._lengths / (len(terms) / max(self.size, 1) or 1))

    def weights(self, terms: Terms) -> Floats:
        """Each term's rarity. What is usual in English checks is never rare, however few there are here."""
        usual, usual_weights = _usual_words()
        at = usual.searchsorted(terms).clip(max=len(usual) - 1)
        here = rarity(self.words.uses(terms), max(self.size, USUAL_SIZE))
        return np.minimum(here, np.where(usual[at] == terms, usual_weights[at], np.float32(1)))

    def weigh(self, terms: Iterable[int]) -> dict[int, float]:
        distinct = np.fromiter(set(terms), np.uint32)
        return dict(zip(distinct.tolist(), self.weights(distinct).tolist(), strict=True))

    def bm25(self, terms: Terms, weights: Floats) -> Floats:
        """Each check's score for these distinct terms."""
        entries, uses = self.words.entries(terms)
        places, counts = self.words.places[entries], self.words.counts[entries]
        strengths = counts * np.float32(K1 + 1) / (counts + self._damping[places])
        return np.bincount(places, strengths * weights.repeat(uses), self.size).astype(np.float32)

    def quoted(self, pairs: Terms, share: float, most: int) -> Places:
        """The checks with at least this share of their pairs of words among these distinct ones."""
        places, counts = np.unique(self._pairs.places[self._pairs.entries(pairs)[0]], return_counts=True)
        shares = counts / (self._lengths[places] - 1)
        enough = (shares >= share) & (counts > 1)
        return places[enough][best(shares[enough], most)].astype(np.intp)


def best(scores: NDArray[np.floating], count: int) -> Places:
    """The places of the highest scores, highest first. Ties go to the earlier place."""
    cut = np.partition(scores, -count)[-count] if len(scores) > count > 0 else -np.inf
    places = np.flatnonzero(scores >= cut)
    return places[np.argsort(-scores[places], kind="stable")[:count]]


@cache
def _usual_words() -> tuple[Terms, Floats]:
    with np.load(USUAL_WORDS) as arrays:
        return arrays["terms"], arrays["weights"]
