"""factchecks.sqlite: each check once, with its terms and its vector.

A vector is null until it has been computed, and empty for a check that is not in English.
"""

from collections.abc import Iterable, Iterator, Sized
from dataclasses import fields
from sqlite3 import Connection, Cursor, DataError, Row
from uuid import uuid4

from winnow_evidence.database import Migration
from winnow_evidence.factchecks.factcheck import FactCheck
from winnow_evidence.updates import now

VECTOR_BYTES = 384

_HAS_VECTOR = f"typeof(vector) = 'blob' AND length(vector) = {VECTOR_BYTES}"
_FIELDS = [field.name for field in fields(FactCheck) if field.name not in ("appearances", "flag")]
_SELECT = (
    f"SELECT {', '.join(_FIELDS)}, (SELECT group_concat(address, ' ') FROM appearances"
    " WHERE appearances.number = checks.number) FROM checks"
)


def create_tables(db: Connection) -> None:
    db.execute(
        "CREATE TABLE checks (number INTEGER PRIMARY KEY, key TEXT UNIQUE, imported,"
        " claim, id, rating, checker, claimant, title, date, url)"
    )
    check = "INTEGER REFERENCES checks ON DELETE CASCADE"
    db.execute(f"CREATE TABLE encodings (number {check} PRIMARY KEY, terms, vector)")
    db.execute(
        f"CREATE TABLE appearances (address, number {check}, PRIMARY KEY (address, number)) WITHOUT ROWID"
    )
    db.execute("CREATE INDEX appearances_of_check ON appearances (number)")
    db.execute("CREATE TABLE state (count, updated, edition)")  # A new edition tells a server to load again.
    db.execute("INSERT INTO state VALUES (0, NULL, NULL)")


def read_every_script(db: Connection) -> None:
    """Format 1 split Indic words at their vowels, and took a run of Chinese for one word."""
    rows = db.execute("SELECT number, CAST(claim AS TEXT), CAST(title AS TEXT) FROM checks")
    changes = ((_packed(FactCheck(claim or "", title=title)), number) for number, claim, title in rows)
    db.executemany("UPDATE encodings SET terms = ? WHERE number = ?", changes)


def add_indexes(db: Connection) -> None:
    db.execute("CREATE INDEX waiting ON encodings (number) WHERE vector IS NULL")
    db.execute("CREATE INDEX checks_by_checker ON checks (checker, date)")


MIGRATIONS: list[Migration] = [create_tables, read_every_script, add_indexes]


def state(db: Connection) -> Row:
    return _expected(db.execute("SELECT count, updated, edition FROM state").fetchone())


def all_numbers(db: Connection) -> Iterator[int]:
    return (number for (number,) in db.execute("SELECT number FROM checks ORDER BY number"))


def all_checkers_and_dates(db: Connection) -> Cursor:
    return db.execute("SELECT CAST(checker AS TEXT), CAST(date AS TEXT) FROM checks ORDER BY number")


def all_terms(db: Connection) -> Iterator[bytes]:
    sound = "typeof(terms) = 'blob' AND length(terms) % 4 = 0"
    return (terms for (terms,) in db.execute(f"SELECT terms FROM encodings WHERE {sound} ORDER BY number"))


def all_vectors(db: Connection) -> Cursor:
    return db.execute(f"SELECT number, vector FROM encodings WHERE {_HAS_VECTOR} ORDER BY number")


def vectors_of(db: Connection, numbers: list[int]) -> list[bytes]:
    wanted = f"{_HAS_VECTOR} AND number IN ({_marks(numbers)})"
    return [vector for (vector,) in db.execute(f"SELECT vector FROM encodings WHERE {wanted}", numbers)]


def checkers(db: Connection, limit: int) -> list[str]:
    busiest = "SELECT checker FROM checks WHERE checker NOT NULL GROUP BY 1 ORDER BY count(*) DESC LIMIT ?"
    return [checker for (checker,) in db.execute(busiest, [limit])]


def count_waiting(db: Connection) -> int:
    count: int = db.execute("SELECT count(*) FROM encodings WHERE vector IS NULL").fetchone()[0]
    return count


def waiting(db: Connection, limit: int) -> dict[int, str]:
    """The texts of checks that have no vector yet, by number."""
    rows = db.execute("SELECT number FROM encodings WHERE vector IS NULL LIMIT ?", [limit])
    return {number: numbered(db, number).text for (number,) in rows}


def save_vector(db: Connection, number: int, text: str, vector: bytes) -> None:
    """Unless an import has changed or removed the check since its `text` was read."""
    row = db.execute(f"{_SELECT} WHERE number = ?", [number]).fetchone()
    if row and _check(row).text == text:
        db.execute("UPDATE encodings SET vector = ? WHERE number = ?", [vector, number])


def numbered(db: Connection, number: int) -> FactCheck:
    return _check(_expected(db.execute(f"{_SELECT} WHERE number = ?", [number]).fetchone()))


def keyed(db: Connection, key: str) -> FactCheck | None:
    row = db.execute(f"{_SELECT} WHERE key = ?", [key]).fetchone()
    return _check(row) if row else None


def citing(db: Connection, addresses: list[str], limit: int) -> list[FactCheck]:
    where = f"number IN (SELECT number FROM appearances WHERE address IN ({_marks(addresses)}))"
    rows = db.execute(f"{_SELECT} WHERE {where} ORDER BY date DESC LIMIT ?", [*addresses, limit])
    return list(map(_check, rows))


def save(db: Connection, key: str, check: FactCheck, old: FactCheck | None) -> None:
    columns, marks = ", ".join(_FIELDS), _marks(_FIELDS)
    values = [getattr(check, name) for name in _FIELDS]
    ((number,),) = db.execute(
        f"INSERT INTO checks (key, imported, {columns}) VALUES (?, 0, {marks})"
        f" ON CONFLICT (key) DO UPDATE SET ({columns}) = ({marks}) RETURNING number",
        [key, *values, *values],
    )
    if old:
        db.execute("DELETE FROM appearances WHERE number = ?", [number])
    db.executemany("INSERT INTO appearances VALUES (?, ?)", [(place, number) for place in check.appearances])
    if not old or old.text != check.text:
        db.execute("INSERT OR REPLACE INTO encodings VALUES (?, ?, NULL)", [number, _packed(check)])


def mark_imported(db: Connection, keys: Iterable[str]) -> None:
    """A user's own imports outlast every update."""
    db.executemany("UPDATE checks SET imported = 1 WHERE key = ? AND NOT imported", zip(keys))


def only_from_feed(db: Connection) -> set[str]:
    return {key for (key,) in db.execute("SELECT key FROM checks WHERE NOT imported")}


def has_feed(db: Connection) -> bool:
    return db.execute("SELECT 1 FROM checks WHERE NOT imported").fetchone() is not None


def drop(db: Connection, keys: Iterable[str]) -> None:
    db.executemany("DELETE FROM checks WHERE key = ?", zip(keys))


def drop_all(db: Connection) -> None:
    db.execute("DELETE FROM checks")


def publish(db: Connection) -> int:
    """End a change, and count the checks."""
    count: int = db.execute("SELECT count(*) FROM checks").fetchone()[0]
    db.execute(
        "UPDATE state SET (count, updated, edition) = (?, ?, ?)",
        [count, now() if count else None, uuid4().hex],
    )
    return count


def _packed(check: FactCheck) -> bytes:
    from winnow_evidence.factchecks.matching.words import packed_terms

    return packed_terms(check.text)


def _marks(values: Sized) -> str:
    return ", ".join("?" * len(values))


def _expected(row: Row | None) -> Row:
    if row is None:
        raise DataError("a row is missing")
    return row


def _check(row: Row) -> FactCheck:
    *values, appearances = row
    if not isinstance(values[0], str) or bytes in map(type, values):
        raise DataError("a check is not text")
    return FactCheck(
        **dict(zip(_FIELDS, values, strict=True)), appearances=tuple((appearances or "").split())
    )
