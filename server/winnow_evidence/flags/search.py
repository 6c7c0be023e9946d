"""Filtering, sorting and counting flags."""

import json
import re
from collections.abc import Iterator
from sqlite3 import Connection
from typing import Any, Literal

from pydantic import BaseModel, Field

from winnow.files.links import with_scheme
from winnow_evidence.addresses import address_key
from winnow_evidence.flags import records
from winnow_evidence.flags.folding import folded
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
    assignee: Text | None = None
    disagrees: bool | None = None
    unseen: bool = Field(False, description="Only what colleagues changed since the user last looked")
    deleted: Literal["no", "only", "too"] = "no"
    sort: Literal["created", "updated", "title", "site", "rating", "assessment"] = "created"
    order: Literal["asc", "desc"] = "desc"


class Slice(Filter):
    offset: int = Field(0, ge=0, le=10**9)
    limit: int = Field(50, ge=1, le=500)


class Counts(BaseModel):
    """Deleted flags count only where a name says so, and as `unseen`. Lists have the commonest 200."""

    all: int
    statuses: dict[str, int]
    disagreements: int
    deleted: int
    tags: list[tuple[str, int]]
    deleted_tags: list[tuple[str, int]]
    authors: list[tuple[str, int]]
    assignees: list[tuple[str, int]]
    unseen: int
    unassessed: int = Field(description="Imported leads that still wait for their assessment")
    revision: int = Field(description="Rises with every change to a flag")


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
        "SELECT status, count(*), sum(disagrees) FROM listing WHERE deleted = 0 GROUP BY status"
    ).fetchall()

    def count(rows: str) -> int:
        return int(db.execute(f"SELECT count(*) FROM {rows}").fetchone()[0])

    def commonest(column: str, rows: str) -> list[tuple[str, int]]:
        found = db.execute(f"SELECT {column}, count(*) FROM {rows} GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 200")
        return list(map(tuple, found))

    return Counts(
        all=sum(size for _, size, _ in groups),
        statuses={status: size for status, size, _ in groups},
        disagreements=sum(disagreeing for _, _, disagreeing in groups),
        deleted=count("listing WHERE deleted = 1"),
        tags=commonest("tag", "tags WHERE number NOT IN (SELECT number FROM listing WHERE deleted = 1)"),
        deleted_tags=commonest("tag", "listing CROSS JOIN tags USING (number) WHERE deleted = 1"),
        authors=commonest("author", "listing WHERE deleted = 0"),
        assignees=commonest("assignee", "listing INDEXED BY by_assignee WHERE assignee > '' AND deleted = 0"),
        unseen=count("(SELECT DISTINCT number FROM unseen)"),
        unassessed=count("listing WHERE unassessed"),
        revision=records.revision(db),
    )


def _narrowings(db: Connection, query: Filter) -> Iterator[list[int]]:
    if query.tag is not None:
        yield _column(db, "SELECT number FROM tags WHERE tag = ?", [query.tag.lower()])
    if query.assignee is not None:
        yield _column(db, "SELECT number FROM listing WHERE assignee = ?", [query.assignee])
    if query.unseen:
        yield _column(db, "SELECT number FROM unseen", [])
    if query.q:
        yield _searched(db, query.q)


def _searched(db: Connection, typed: str) -> list[int]:
    """The flags at or below an address, or else those with the words: `reuters.com` may be a source."""
    if address := address_key(with_scheme(typed)):
        below = "address > :key || '/' AND address < :key || '0'"  # In ASCII, 0 follows the slash.
        found = _column(db, f"SELECT number FROM listing WHERE address = :key OR {below}", {"key": address})
        if found or address_key(typed):
            return found
    return _column(db, "SELECT rowid AS number FROM search WHERE search MATCH ?", [_words(folded(typed))])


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
