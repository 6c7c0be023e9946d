"""Tells without opening the database that no flag can match a page, as is true of nearly every page."""

import json
from dataclasses import dataclass, field
from sqlite3 import Connection

import numpy as np
from numpy.typing import NDArray

from winnow_evidence.flags import records

_NO_EDITION = records.Edition("", 0)


@dataclass(frozen=True)
class Screen:
    """A hash of each address and each sketch that was stored up to one edition of the flags."""

    edition: records.Edition = _NO_EDITION
    hashes: NDArray[np.int64] = field(default_factory=lambda: np.zeros(1, np.int64))

    def may_match(self, addresses: list[str], sketch: list[int]) -> bool:
        sought = np.array([*map(hash, addresses), *sketch], np.int64)
        return bool((self.hashes.take(self.hashes.searchsorted(sought), mode="clip") == sought).any())

    def renewed(self, db: Connection) -> Screen:
        """It only grows, unless the file was replaced."""
        edition = records.edition(db)
        is_later = edition.user == self.edition.user and edition.revision >= self.edition.revision
        known = self if is_later else Screen()
        addresses, sketches = db.execute(
            "WITH saved AS (SELECT number, address FROM listing WHERE revision > ?)"
            " SELECT (SELECT json_group_array(address) FROM saved),"
            " (SELECT json_group_array(hash) FROM saved CROSS JOIN sketches USING (number))",
            [known.edition.revision],
        ).fetchone()
        new = np.array([*map(hash, json.loads(addresses)), *json.loads(sketches)], np.int64)
        return Screen(edition, np.sort(np.concatenate([known.hashes, new]), kind="stable"))
