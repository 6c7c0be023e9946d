"""Filtering, sorting and counting flags."""

import json
import re
from collections.abc import Iterator
from sqlite3 import Connection
from typing import Any, Literal

from pydantic import BaseModel, Field

from winnow_evidence.addresses import address_key
from winnow_evidence.flags.values import Rating, Status, Text

MOST_WORDS = 12
SHORTEST_PREFIX = 3


class Filter(BaseModel):
    q: Text = Field(
        "", description="Words in a flag or its article, or the address of an article or a section"
    )
    status: Status | None = None
    rating: Rating | Literal["none"] | None = None
    tag: Text | None = None
    author: Text | None = Field(None, description="`Name, Organisation`, as the counts give it")
    disagrees: bool | None = None
    deleted: Literal["no", "only", "too"] = "no"
    sort: Literal["created", "updated", "title", "site", "rating"] = "created"
    order: Literal["asc", "desc"] = "desc"


class Page(Filter):
    offset: int = Field(0, ge=0, le=10**9)
    limit: int = Field(50, ge=1, le=500)


class Counts(BaseModel):
    """Deleted flags count only as `deleted`. Tags and authors are the commonest 200."""

    all: int
    statuses: dict[str, int]
    disagreements: int
    deleted: int
    tags: list[tuple[str, int]]
    authors: list[tuple[str, int]]


def numbers(db: Connection, query: Filter) -> list[int]:
    """The flags that match, in order. Only names and keywords that `Filter` allows enter the SQL."""
    values = query.model_dump()
    conditions = [{"no": "deleted = 0", "only": "deleted = 1", "too": "deleted IN (0, 1)"}[query.deleted]]
    conditions += [
        f"{column} = :{column}"
        for column in ("status", "rating", "author", "disagrees")
        if values[column] is not None
    ]
    found = _column(
        db,
        f"SELECT number FROM listing INDEXED BY by_{query.sort} WHERE {' AND '.join(conditions)}"
        f" ORDER BY {query.sort} {query.order}, number {query.order}",
        values,
    )
    for wanted in map(set, _narrowings(db, query)):
        found = [number for number in found if number in wanted]
    return found


def counts(db: Connection) -> Counts:
    groups = db.execute(
        "SELECT status, disagrees, count(*) FROM listing WHERE deleted = 0 GROUP BY status, disagrees"
    ).fetchall()
    commonest = "GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 200"
    return Counts(
        all=sum(count for _, _, count in groups),
        statuses={status: sum(row[2] for row in groups if row[0] == status) for status, _, _ in groups},
        disagreements=sum(count for _, disagrees, count in groups if disagrees),
        deleted=db.execute("SELECT count(*) FROM listing WHERE deleted = 1").fetchone()[0],
        tags=list(map(tuple, db.execute(f"SELECT tag, count(*) FROM tags {commonest}"))),
        authors=list(
            map(tuple, db.execute(f"SELECT author, count(*) FROM listing WHERE deleted = 0 {commonest}"))
        ),
    )


def _narrowings(db: Connection, query: Filter) -> Iterator[list[int]]:
    if query.tag is not None:
        yield _column(db, "SELECT number FROM tags WHERE tag = ?", [query.tag.lower()])
    if address := address_key(query.q):
        below = "address > :key || '/' AND address < :key || '0'"  # In ASCII, 0 follows the slash.
        yield _column(db, f"SELECT number FROM listing WHERE address = :key OR {below}", {"key": address})
    elif query.q:
        yield _column(db, "SELECT rowid AS number FROM search WHERE search MATCH ?", [_words(query.q)])


def _column(db: Connection, select: str, values: Any) -> list[int]:
    """One array is several times faster than a row for each number, and Python's sets than SQLite's."""
    found: list[int] = json.loads(
        db.execute(f"SELECT json_group_array(number) FROM ({select})", values).fetchone()[0]
    )
    return found


def _words(typed: str) -> str:
    """A full-text query for all of the words, of which the last may be unfinished."""
    words = re.findall(r"[^\W_]+", typed)[-MOST_WORDS:] or [""]
    return " ".join(f'"{word}"' for word in words) + ("*" if len(words[-1]) >= SHORTEST_PREFIX else "")
