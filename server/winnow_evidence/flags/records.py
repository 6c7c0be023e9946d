"""A flag to and from its rows, inside a transaction."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from sqlite3 import Connection
from typing import NamedTuple
from uuid import UUID

from pydantic import TypeAdapter

from winnow.errors import WinnowError
from winnow_evidence.addresses import address_key, host_of
from winnow_evidence.database import Database
from winnow_evidence.flags import copies
from winnow_evidence.flags.flag import Author, Change, Flag
from winnow_evidence.flags.folding import folded

_CHANGES = TypeAdapter(list[Change])
_CONCERN = {"warning": 6, "caution": 5, "satire": 4, "unsure": 3, "skipped": 2, "clear": 1}
_CONCERN |= {"unreliable": 6, "reliable": 1}  # A flag with no assessment goes by its verdict.


class Edition(NamedTuple):
    """Differs whenever any flag does."""

    user: str
    revision: int


def user(db: Connection) -> Author:
    return Author(**db.execute("SELECT * FROM identity").fetchone())


def revision(db: Connection) -> int:
    """Rises with every change to a flag."""
    return int(db.execute("SELECT number FROM revision").fetchone()[0])


def edition(db: Connection) -> Edition:
    return Edition(user(db).id, revision(db))


def find(db: Connection, id: UUID) -> Flag | None:
    row = db.execute("SELECT number FROM records WHERE id = ?", [str(id)]).fetchone()
    return load(db, row[0]) if row else None


def load(db: Connection, number: int, *, text: bool = True) -> Flag:
    try:
        row = db.execute(
            "SELECT CAST(record AS BLOB), CASE WHEN ? THEN CAST(text AS BLOB) ELSE x'' END"
            " FROM records WHERE number = ?",
            [text, number],
        ).fetchone()
        flag = Flag.model_validate_json(row[0])
        flag.text = row[1].decode()
    except (ValueError, TypeError, AttributeError, sqlite3.DatabaseError) as error:
        if isinstance(error, sqlite3.OperationalError):  # The disk or a lock, not the record.
            raise
        raise WinnowError(
            "database-damaged", f"Record {number} of flags.sqlite is damaged. Import a backup to mend it."
        ) from error
    return flag


def readable(
    db: Connection,
    numbers: Iterable[int],
    *,
    text: bool = True,
    damaged: Callable[[int], object] = lambda number: None,
) -> Iterator[Flag]:
    """A damaged record keeps nobody from the others."""
    for number in numbers:
        try:
            yield load(db, number, text=text)
        except WinnowError:
            damaged(number)


def unassessed(db: Connection, limit: int) -> list[int]:
    rows = db.execute("SELECT number FROM listing WHERE unassessed ORDER BY number DESC LIMIT ?", [limit])
    return [number for (number,) in rows]


@contextmanager
def saving(database: Database) -> Iterator[Connection]:
    """A transaction in which flags may be saved or erased."""
    with database.write() as db:
        db.execute("PRAGMA cache_size = -32000")  # Kilobytes: room for a whole batch of an import.
        yield db
        finish_revision(db)


def save(db: Connection, flag: Flag) -> int:
    """Store the flag as part of the next revision, and give its number."""
    number = _forget_words(db, flag.id)
    if number is None:
        db.execute("DELETE FROM erased WHERE id = ?", [str(flag.id)])
    return write(db, number, flag)


def write(db: Connection, number: int | None, flag: Flag) -> int:
    """Store and list a flag that the search does not hold."""
    cursor = db.execute(
        "INSERT INTO records VALUES (?, ?, ?, ?, ?) ON CONFLICT (number)"
        " DO UPDATE SET record = excluded.record, words = excluded.words, text = excluded.text",
        [number, str(flag.id), flag.model_dump_json(exclude={"text"}), _words(flag), flag.text],
    )
    number = number or cursor.lastrowid or 0
    _list(db, number, flag)
    return number


def finish_revision(db: Connection) -> None:
    """The search takes all saved flags at once: between other statements, it writes each one out singly."""
    saved = db.execute(
        "SELECT number, words, text, is_article FROM listing INDEXED BY by_revision CROSS JOIN records"
        " USING (number) WHERE revision = ? ORDER BY number",
        [revision(db) + 1],
    )
    sketches: list[tuple[int, int]] = []
    count = 0
    for number, words, text, is_article in saved:
        count += 1
        bare = folded(text)
        db.execute("INSERT INTO search (rowid, words, text) VALUES (?, ?, ?)", [number, folded(words), bare])
        if text and is_article:  # Many pages that are no article share one text, such as a cookie notice.
            sketches += [(hash, number) for hash in copies.sketch(copies.runs_of(bare), copies.STORED_HASHES)]
    db.executemany("INSERT INTO sketches VALUES (?, ?)", sorted(sketches))
    if count:
        db.execute("UPDATE revision SET number = number + 1")


def erase(db: Connection, flag: Flag) -> None:
    """Only its deletions stay, which hold no words: they tell colleagues, and keep their copies out."""
    _forget_words(db, flag.id)
    db.execute("INSERT INTO search (search) VALUES ('optimize')")  # Until then, it only masks the words.
    db.execute("DELETE FROM records WHERE id = ?", [str(flag.id)])
    db.execute("UPDATE revision SET number = number + 1")
    deletions = [change for change in flag.history if change.deletes]
    db.execute(
        "INSERT INTO erased VALUES (?, ?, ?)", [str(flag.id), _CHANGES.dump_json(deletions), revision(db)]
    )


def deletions_of_erased(db: Connection, id: UUID) -> list[Change]:
    row = db.execute("SELECT deletions FROM erased WHERE id = ?", [str(id)]).fetchone()
    return _CHANGES.validate_json(row[0]) if row else []


def _list(db: Connection, number: int, flag: Flag) -> None:
    """Renew what the flag is listed and filtered by."""
    outcome = flag.assessment.outcome if flag.assessment else flag.verdict
    listing = {
        "number": number,
        "address": address_key(flag.url),
        "site": host_of(flag.url),
        "title": (flag.title or flag.url or flag.heading).casefold().lstrip("\"'‘“")[:40],
        "created": flag.created,
        "updated": flag.updated,
        "deleted": flag.deleted,
        "status": flag.status,
        "rating": flag.rating or "none",
        "disagrees": flag.contradicts_model,
        "author": str(flag.author),
        "assignee": flag.assignee,
        "assessment": _CONCERN.get(outcome or "", 0) + (flag.probabilities or {}).get("unreliable", 0) / 2,
        "unassessed": bool(flag.imported and flag.text and not flag.assessment),
        "has_claim": bool(flag.claim or flag.passage),
        "is_article": flag.reason != "not-an-article",
        "revision": revision(db) + 1,
    }
    places = ", ".join("?" * len(listing))
    db.execute(f"REPLACE INTO listing ({', '.join(listing)}) VALUES ({places})", list(listing.values()))
    db.execute("DELETE FROM tags WHERE number = ?", [number])
    db.executemany("INSERT INTO tags VALUES (?, ?)", [(tag, number) for tag in flag.tags])


def _words(flag: Flag) -> str:
    about = [flag.title, flag.url, flag.passage, flag.claim, flag.claimant, flag.said_where]
    work = [flag.explanation, flag.note, str(flag.author), flag.assignee, flag.review_url]
    return "\n".join([*about, *work, *flag.tags, *flag.sources])


def _forget_words(db: Connection, id: UUID) -> int | None:
    """Take a stored flag out of the search and the sketches, and give its number."""
    row = db.execute(
        "SELECT number, revision, CAST(words AS BLOB), CAST(text AS BLOB)"
        " FROM records JOIN listing USING (number) WHERE id = ?",
        [str(id)],
    ).fetchone()
    if not row:
        return None
    number, saved_in, *indexed = row
    if 0 < saved_in <= revision(db):  # A record that was damaged before revisions began is in neither.
        words, text = (folded((each or b"").decode(errors="replace")) for each in indexed)
        db.execute(
            "INSERT INTO search (search, rowid, words, text) VALUES ('delete', ?, ?, ?)",
            [number, words, text],
        )
        db.execute("DELETE FROM sketches WHERE number = ?", [number])
    return int(number)
