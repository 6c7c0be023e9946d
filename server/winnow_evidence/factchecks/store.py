"""factchecks.sqlite: each check once, with its terms and vector."""

from collections.abc import Iterable
from dataclasses import fields
from sqlite3 import Connection, DataError, Row
from uuid import uuid4

from winnow_evidence.database import Migration
from winnow_evidence.factchecks.factcheck import FactCheck
from winnow_evidence.updates import now

_FIELDS = [field.name for field in fields(FactCheck) if field.name != "appearances"]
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


MIGRATIONS: list[Migration] = [create_tables]


def state(db: Connection) -> Row:
    return _expected(db.execute("SELECT count, updated, edition FROM state").fetchone())


def encodings(db: Connection) -> list[Row]:
    rows = db.execute(
        "SELECT number, terms, vector FROM encodings WHERE typeof(terms) = 'blob' AND length(terms) % 4 = 0"
        " AND typeof(vector) = 'blob' AND length(vector) = 384 ORDER BY number"
    ).fetchall()
    if len(rows) != state(db)["count"]:
        raise DataError("some checks have no encoding")
    return rows


def numbered(db: Connection, number: int) -> FactCheck:
    return _check(_expected(db.execute(f"{_SELECT} WHERE number = ?", [number]).fetchone()))


def keyed(db: Connection, key: str) -> FactCheck | None:
    row = db.execute(f"{_SELECT} WHERE key = ?", [key]).fetchone()
    return _check(row) if row else None


def of_address(db: Connection, address: str, limit: int) -> list[FactCheck]:
    where = "number IN (SELECT number FROM appearances WHERE address = ?)"
    return list(
        map(_check, db.execute(f"{_SELECT} WHERE {where} ORDER BY date DESC LIMIT ?", [address, limit]))
    )


def save(db: Connection, key: str, check: FactCheck, encoding: tuple[bytes, bytes] | None) -> None:
    """`encoding` may be None for a stored check whose text stays the same."""
    columns, marks = ", ".join(_FIELDS), ", ".join("?" * len(_FIELDS))
    values = [getattr(check, name) for name in _FIELDS]
    ((number,),) = db.execute(
        f"INSERT INTO checks (key, imported, {columns}) VALUES (?, 0, {marks})"
        f" ON CONFLICT (key) DO UPDATE SET ({columns}) = ({marks}) RETURNING number",
        [key, *values, *values],
    )
    db.execute("DELETE FROM appearances WHERE number = ?", [number])
    db.executemany("INSERT INTO appearances VALUES (?, ?)", [(place, number) for place in check.appearances])
    if encoding:
        db.execute("INSERT OR REPLACE INTO encodings VALUES (?, ?, ?)", [number, *encoding])


def mark_imported(db: Connection, keys: Iterable[str]) -> None:
    """A user's own imports outlast every update."""
    db.executemany("UPDATE checks SET imported = 1 WHERE key = ? AND NOT imported", zip(keys))


def only_from_feed(db: Connection) -> set[str]:
    return {key for (key,) in db.execute("SELECT key FROM checks WHERE NOT imported")}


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


def _expected(row: Row | None) -> Row:
    if row is None:
        raise DataError("a row is missing")
    return row


def _check(row: Row) -> FactCheck:
    *values, appearances = row
    return FactCheck(
        **dict(zip(_FIELDS, values, strict=True)), appearances=tuple((appearances or "").split())
    )
