"""A flag to and from its rows, inside a transaction."""

from sqlite3 import Connection
from uuid import UUID

from pydantic import ValidationError

from winnow.errors import WinnowError
from winnow_evidence.addresses import address_key, host_of
from winnow_evidence.flags import copies
from winnow_evidence.flags.flag import Author, Flag


def user(db: Connection) -> Author:
    return Author(**db.execute("SELECT * FROM identity").fetchone())


def find(db: Connection, id: UUID) -> Flag | None:
    number = _number(db, id)
    return load(db, number) if number else None


def load(db: Connection, number: int, *, text: bool = True) -> Flag:
    row = db.execute(
        "SELECT record, CASE WHEN ? THEN text ELSE '' END FROM records WHERE number = ?", [text, number]
    ).fetchone()
    try:
        flag = Flag.model_validate_json(row[0])
    except ValidationError as error:
        raise WinnowError(
            "database-damaged", f"Record {number} of flags.sqlite is damaged. Restore the file from a backup."
        ) from error
    flag.text = row[1]
    return flag


def save(db: Connection, flag: Flag) -> None:
    words = [flag.title, flag.url, flag.passage, flag.claim, flag.note, str(flag.author), flag.review_url]
    db.execute(
        "INSERT INTO records (id, record, words, text) VALUES (?, ?, ?, ?) ON CONFLICT (id)"
        " DO UPDATE SET record = excluded.record, words = excluded.words, text = excluded.text",
        [
            str(flag.id),
            flag.model_dump_json(exclude={"text"}),
            "\n".join([*words, *flag.tags, *flag.sources]),
            flag.text,
        ],
    )
    number = _number(db, flag.id)
    listing = {
        "number": number,
        "address": address_key(flag.url),
        "site": host_of(flag.url),
        "title": (flag.title or flag.url).casefold().lstrip("\"'‘“")[:40],
        "created": flag.created,
        "updated": flag.updated,
        "deleted": flag.deleted,
        "status": flag.status,
        "rating": flag.rating or "none",
        "disagrees": flag.contradicts_model,
        "author": str(flag.author),
    }
    db.execute(f"REPLACE INTO listing ({', '.join(listing)}) VALUES (:{', :'.join(listing)})", listing)

    # Many pages that are no article share one text, such as a cookie notice.
    runs = set() if flag.reason == "not-an-article" else copies.runs_of(flag.text)
    tags = [] if flag.deleted else flag.tags
    for table, keys in (("tags", tags), ("sketches", copies.sketch(runs, copies.STORED_HASHES))):
        db.execute(f"DELETE FROM {table} WHERE number = ?", [number])
        db.executemany(f"INSERT INTO {table} VALUES (?, ?)", [(key, number) for key in keys])


def _number(db: Connection, id: UUID) -> int | None:
    row = db.execute("SELECT number FROM records WHERE id = ?", [str(id)]).fetchone()
    return row[0] if row else None
