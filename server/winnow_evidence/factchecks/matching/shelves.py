"""The two kinds of collection that are searched: published checks on disk, and the user's own."""

from collections.abc import Sequence
from sqlite3 import Connection, DataError
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from winnow_evidence.factchecks import store
from winnow_evidence.factchecks.factcheck import CheckFilter, FactCheck
from winnow_evidence.factchecks.matching.encoder import VECTOR_SCALE
from winnow_evidence.factchecks.matching.index import Floats, Index, Places
from winnow_evidence.factchecks.matching.words import packed_terms

Mask = NDArray[np.bool_]
_BLOCK = 256


class Shelf(Protocol):
    @property
    def index(self) -> Index: ...

    def check(self, place: int) -> FactCheck: ...

    def admitted(self, wanted: CheckFilter) -> Mask: ...

    def vectors(self, places: Places) -> Floats:
        """Of those of these checks that have one."""

    def cosines(self, vector: Floats) -> Floats:
        """With every check, and 0 for those that have no vector."""


class Catalogue:
    """What stays in memory of the published checks, until they change. Their vectors stay on disk."""

    def __init__(self, db: Connection) -> None:
        # For the whole process: on a busy machine, BLAS's own threads make small products 20 times slower.
        threadpool_limits(1, "blas")
        self.numbers = np.fromiter(store.all_numbers(db), np.int64)
        self.index = Index(store.all_terms(db))
        if not self.index.size == len(self.numbers) == store.state(db)["count"]:
            raise DataError("some checks are missing, or have no terms")


class Published:
    """For the length of one reading of the database."""

    def __init__(self, db: Connection, catalogue: Catalogue) -> None:
        self._db, self._numbers, self.index = db, catalogue.numbers, catalogue.index

    def check(self, place: int) -> FactCheck:
        return store.numbered(self._db, int(self._numbers[place]))

    def admitted(self, wanted: CheckFilter) -> Mask:
        return np.array(wanted.admitted(store.all_checkers_and_dates(self._db)), np.bool_)

    def vectors(self, places: Places) -> Floats:
        return _unpacked(store.vectors_of(self._db, self._numbers[places].tolist()))

    def cosines(self, vector: Floats) -> Floats:
        cosines, rows = np.zeros(self.index.size, np.float32), store.all_vectors(self._db)
        while block := rows.fetchmany(_BLOCK):
            numbers, packed = zip(*block, strict=True)
            cosines[self._numbers.searchsorted(numbers)] = _unpacked(packed) @ vector
        return cosines


class Own:
    """Checks that are few, and change often, so they are found by their words."""

    def __init__(self, checks: Sequence[FactCheck]) -> None:
        self._checks = checks
        self.index = Index(packed_terms(check.text) for check in checks)

    def check(self, place: int) -> FactCheck:
        return self._checks[place]

    def admitted(self, wanted: CheckFilter) -> Mask:
        return np.array(wanted.admitted((check.checker, check.date) for check in self._checks), np.bool_)

    def vectors(self, places: Places) -> Floats:
        return _unpacked([])

    def cosines(self, vector: Floats) -> Floats:
        return np.zeros(self.index.size, np.float32)


def _unpacked(packed: Sequence[bytes]) -> Floats:
    whole_numbers = np.frombuffer(b"".join(packed), np.int8).reshape(-1, store.VECTOR_BYTES)
    return whole_numbers.astype(np.float32) / np.float32(VECTOR_SCALE)
