"""Every check's words and meaning, in memory, for comparing a text with all of them at once."""

from collections.abc import Collection, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from threadpoolctl import threadpool_limits

from winnow_evidence.factchecks.encoder import Floats

K1, B = 1.2, 0.75  # BM25's usual settings.
USUAL_SIZE = 30_000  # A smaller collection is padded to this, so that its rare words weigh what they should.
_VECTOR_SCALE = 256  # No component of a MiniLM vector comes near a half.
_BLOCK = 2048


def pack_terms(terms: list[int]) -> bytes:
    return np.array(terms, dtype="<u4").tobytes()


def pack_vector(vector: Floats) -> bytes:
    return np.rint(vector * _VECTOR_SCALE).clip(-127, 127).astype(np.int8).tobytes()


class Index:
    """A word's weight runs from 0, if every check has it, to 1, if none has."""

    def __init__(self, rows: Iterable[Sequence[object]]) -> None:
        """Each row holds a check's number, packed terms and packed vector."""
        # For the whole process: on a busy machine, BLAS's own threads make these products 20 times slower.
        threadpool_limits(1, "blas")
        numbers, terms, vectors = zip(*rows, strict=True)
        self.numbers = np.array(numbers)
        self._vectors = np.frombuffer(b"".join(vectors), np.int8).reshape(len(numbers), -1)

        lengths = np.array([len(packed) // 4 for packed in terms])
        self._terms, rows_of = np.unique(np.frombuffer(b"".join(terms), "<u4"), return_inverse=True)
        places = (rows_of, np.arange(len(numbers)).repeat(lengths))
        counts = sparse.csr_array(
            (np.ones(len(rows_of), np.float32), places), (len(self._terms), len(numbers))
        )

        size = max(len(numbers), USUAL_SIZE)
        uses = np.diff(counts.indptr)
        self._weights = np.log((size + 1) / (uses + 0.5)) / np.log((size + 1) / 0.5)
        damping = K1 * (1 - B + B * lengths / max(lengths.mean(), 1))
        counts.data *= (K1 + 1) / (counts.data + damping[counts.indices]) * self._weights.repeat(uses)
        self._postings = counts
        self.own_scores: Floats = np.maximum(
            counts.sum(axis=0), 1e-6
        )  # For a text with all of a check's words.

    def bm25(self, texts: Sequence[Collection[int]]) -> sparse.csr_array:
        """A row for each set of terms, and a column for each check."""
        places = [self._places(terms) for terms in texts]
        starts = np.cumsum([0, *map(len, places)])
        ones = np.ones(starts[-1], np.float32)
        columns = np.concatenate(places).astype(self._postings.indices.dtype)
        shape = (len(texts), len(self._terms))
        return sparse.csr_array((ones, columns, starts.astype(columns.dtype)), shape) @ self._postings

    def cosines(self, vectors: Sequence[Floats]) -> Floats:
        """A row for each vector. The checks' own are kept as bytes, and widened a block at a time."""
        scaled = np.array(vectors) / _VECTOR_SCALE
        starts = range(0, len(self._vectors), _BLOCK)
        return np.hstack([scaled @ self._vectors[at : at + _BLOCK].astype(np.float32).T for at in starts])

    def weight(self, terms: Collection[int]) -> float:
        known = self._places(terms)
        return float(self._weights[known].sum()) + len(terms) - len(known)

    def distinctive(self, terms: Collection[int]) -> set[int]:
        """Without the terms that so many checks have that they cost much and tell little."""
        places = self._places(terms)
        return set(self._terms[places[self._weights[places] > 0.35]].tolist())

    def share(self, terms: set[int], found_in: set[int]) -> float:
        """How much of the weight of `terms` is also in `found_in`."""
        return self.weight(terms & found_in) / max(self.weight(terms), 1e-6)

    def _places(self, terms: Collection[int]) -> NDArray[np.intp]:
        wanted = np.array(sorted(terms), dtype=np.uint32)
        first, after = (self._terms.searchsorted(wanted, side) for side in ("left", "right"))
        return first[after > first]


def best(scores: Floats, count: int) -> NDArray[np.intp]:
    """The places of the highest scores, highest first. Ties go to the earlier place."""
    cut = np.partition(scores, -count)[-count] if len(scores) > count else scores.min()
    places = np.flatnonzero(scores >= cut)
    return places[np.argsort(-scores[places], kind="stable")[:count]]
