"""The two kinds of collection that are searched: published checks on disk, and the user's own."""

from collections.abc import Sequence
from sqlite3 import Connection, DataError
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from winnow_evidence.factchecks import store
from winnow_evidence.factchecks.factcheck import FactCheck, Filter
from winnow_evidence.factchecks.matching.encoder import VECTOR_SCALE
from winnow_evidence.factchecks.matching.index import Floats, Index, Places
from winnow_evidence.factchecks.matching.words import packed_terms

Mask = NDArray[np.bool_]
_BLOCK = 1024


class Shelf(Protocol):
    @property
    def index(self) -> Index: ...

    def check(self, place: int) -> FactCheck: ...

    def admitted(self, wanted: Filter) -> Mask: ...

    def vectors(self, places: Places) -> Floats:
        """Of those of these checks that have one."""

    def cosines(self, vector: Floats) -> Floats:
        """With every check, and 0 for those that have no vector."""


class Edition:
    """What stays in memory of the published checks, until they change. Only a search loads their vectors."""

    def __init__(self, db: Connection) -> None:
        # For the whole process: on a busy machine, BLAS's own threads make small products 20 times slower.
        threadpool_limits(1, "blas")
        self.numbers = np.fromiter(store.numbers(db, Filter()), np.int64)
        self.index = Index(store.all_terms(db))
        if not self.index.size == len(self.numbers) == store.state(db)["count"]:
            raise DataError("some checks are missing, or have no terms")
        self._vectors: tuple[int, Places, NDArray[np.int8]] | None = None

    def all_vectors(self, db: Connection) -> tuple[Places, NDArray[np.int8]]:
        waiting, loaded = store.count_waiting(db), self._vectors
        if not loaded or loaded[0] != waiting:
            numbers, joined = [], bytearray()
            for number, vector in store.all_vectors(db):
                numbers.append(number)
                joined += vector
            loaded = self._vectors = waiting, self.numbers.searchsorted(numbers), _unpacked(joined)
        return loaded[1:]


class Published:
    """For the length of one reading of the database."""

    def __init__(self, db: Connection, edition: Edition) -> None:
        self._db, self._edition, self.index = db, edition, edition.index

    def check(self, place: int) -> FactCheck:
        return store.numbered(self._db, int(self._edition.numbers[place]))

    def admitted(self, wanted: Filter) -> Mask:
        return np.isin(self._edition.numbers, np.fromiter(store.numbers(self._db, wanted), np.int64))

    def vectors(self, places: Places) -> Floats:
        packed = store.vectors_of(self._db, self._edition.numbers[places].tolist())
        return _unpacked(b"".join(packed)).astype(np.float32) / np.float32(VECTOR_SCALE)

    def cosines(self, vector: Floats) -> Floats:
        places, vectors = self._edition.all_vectors(self._db)
        cosines = np.zeros(self.index.size, np.float32)
        for start in range(0, len(places), _BLOCK):  # They are kept as bytes, and widened a block at a time.
            block = slice(start, start + _BLOCK)
            cosines[places[block]] = vectors[block].astype(np.float32) @ vector / VECTOR_SCALE
        return cosines


class Own:
    """Checks that are few, and change often, so they are found by their words."""

    def __init__(self, checks: Sequence[FactCheck]) -> None:
        self._checks = checks
        self.index = Index(packed_terms(check.text) for check in checks)

    def check(self, place: int) -> FactCheck:
        return self._checks[place]

    def admitted(self, wanted: Filter) -> Mask:
        return np.array([wanted.admits(check) for check in self._checks], np.bool_)

    def vectors(self, places: Places) -> Floats:
        return np.zeros((0, store.VECTOR_BYTES), np.float32)

    def cosines(self, vector: Floats) -> Floats:
        return np.zeros(self.index.size, np.float32)


def _unpacked(joined: bytes | bytearray) -> NDArray[np.int8]:
    return np.frombuffer(joined, np.int8).reshape(-1, store.VECTOR_BYTES)
