"""CSV for people to read, and any table of addresses to bring in."""

import re
from collections.abc import Iterable, Iterator
from typing import Any
from uuid import NAMESPACE_URL, uuid5

from winnow.files.spreadsheet import csv_lines, unescape
from winnow.files.tables import Row
from winnow_server.evidence.addresses import address_key
from winnow_server.evidence.flags.flag import Author, Flag
from winnow_server.evidence.flags.values import now

COLUMNS = (
    *("url", "title", "date", "passage", "rating", "claim", "note", "sources", "tags", "review_url"),
    *("status", "verdict", "verdict_wrong", "author", "organisation", "created", "updated", "id"),
)
_UNRATED = ("none", "to-check", "unrated")


def write(flags: Iterable[Flag], notes: bool) -> Iterator[str]:
    return csv_lines([column for column in COLUMNS if notes or column != "note"], map(_cells, flags))


def _cells(flag: Flag) -> dict[str, Any]:
    return flag.model_dump(mode="json", include=set(COLUMNS)) | {
        "sources": "\n".join(flag.sources),
        "tags": ", ".join(flag.tags),
        "verdict_wrong": "yes" if flag.verdict_wrong else "no",
        "author": flag.author.name,
        "organisation": flag.author.organisation,
    }


def read(row: Row, user: Author) -> Flag:
    """Only `url` is needed. A table that has no author column is the user's own."""
    cells: dict[str, Any] = {
        name: unescape(text) for name in (*COLUMNS, "text") if (text := _text(row, name))
    }
    if "verdict" in cells and not row.column("rating"):  # Fact-checkers' own word for a rating.
        cells["rating"] = cells.pop("verdict")
    for choice in cells.keys() & {"rating", "status", "verdict", "verdict_wrong"}:
        cells[choice] = re.sub(r"[\s_]+", "-", cells[choice].lower())
    if cells.get("rating") in _UNRATED:
        del cells["rating"]
    if "rating" in cells:
        cells.setdefault("status", "done")
    author = {"name": cells.get("author", ""), "organisation": cells.get("organisation", "")}
    # An id of the table's own, such as 17, could stand for another page in the next table.
    if not re.fullmatch(r"[\da-fA-F-]{36}", cells.get("id", "")):
        same = [
            address_key(cells.get("url", "")),
            *map(cells.get, ("passage", "claim", "id")),
            *author.values(),
        ]
        cells["id"] = uuid5(NAMESPACE_URL, ascii(same))
    created = cells.get("created") or cells.get("updated") or now()
    return Flag.model_validate(
        {"created": created, "updated": created}
        | cells
        | {
            "author": author if row.column("author") else user,
            "sources": re.split(r"[,;] +|\s+", cells["sources"]) if "sources" in cells else [],
            "tags": cells.get("tags", "").splitlines(),
        }
    )


def _text(row: Row, column: str) -> str:
    value = row.get(column)
    if column in ("sources", "tags") and isinstance(value, list):
        return "\n".join(map(str, value))
    return row.text(column)
