"""CSV for people to read, and any table of addresses to bring in."""

import re
from collections.abc import Iterable, Iterator
from typing import Any
from uuid import NAMESPACE_URL, uuid5

from winnow.errors import WinnowError
from winnow.files.columns import TEXT, TITLE, URL
from winnow.files.rows import column_key
from winnow.files.spreadsheet import csv_lines, unescape
from winnow.files.tables import Row
from winnow_evidence.addresses import address_key, with_scheme
from winnow_evidence.factchecks.reading import COLUMNS as CHECK_COLUMNS
from winnow_evidence.flags.flag import Author, Flag
from winnow_evidence.flags.values import now

COLUMNS = (
    *("url", "title", "date", "passage", "rating", "claim", "note", "sources", "tags", "review_url"),
    *("status", "verdict", "verdict_wrong", "author", "organisation", "created", "updated", "id"),
)
_NAMES: dict[str, tuple[str, ...]] = {column: (column,) for column in COLUMNS} | {
    "url": (*URL, "address"),
    "title": TITLE,
    "text": TEXT,
    **{field: CHECK_COLUMNS[field] for field in ("rating", "claim", "date")},
    "note": ("note", "notes", "comment", "comments"),
    "tags": ("tags", "tag"),
    "organisation": ("organisation", "organization"),
}
_KEYS = {field: list(map(column_key, names)) for field, names in _NAMES.items()}
WANTED = list(dict.fromkeys(name for names in _NAMES.values() for name in names))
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


def ignored(row: Row) -> list[str]:
    used = set(_columns(row).values())
    return [column for column in row.cells if column not in used and row.cells[column] not in (None, "")]


def read(row: Row, user: Author) -> Flag:
    """Only `url` is needed. A table that has no author column is the user's own."""
    cells: dict[str, Any] = {
        field: unescape(text)
        for field, column in _columns(row).items()
        if (text := _text(row, field, column))
    }
    if "url" not in cells:
        raise WinnowError("bad-row", "It has no address. Put one in a column named url.")
    for choice in cells.keys() & {"rating", "status", "verdict", "verdict_wrong"}:
        cells[choice] = re.sub(r"[\s_]+", "-", cells[choice].lower())
    if cells.get("rating") in _UNRATED:
        del cells["rating"]
    author = {"name": cells.get("author", ""), "organisation": cells.get("organisation", "")}
    # An id of the table's own, such as 17, could stand for another page in the next table.
    if not re.fullmatch(r"[\da-fA-F-]{36}", cells.get("id", "")):
        same = [
            address_key(with_scheme(cells["url"])),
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
            "sources": re.split(r"[,;] +|\n", cells.get("sources", "")),
            "tags": cells.get("tags", "").splitlines(),
        }
    )


def _columns(row: Row) -> dict[str, str]:
    """The row's column for each field that it has."""
    own = {column_key(column): column for column in reversed(row.cells)}
    columns = {}
    for field, keys in _KEYS.items():
        if key := next((key for key in keys if key in own), None):
            columns[field] = own.pop(key)  # So `verdict` is the model's only beside a rating.
    return columns


def _text(row: Row, field: str, column: str) -> str:
    value = row.cells[column]
    if field in ("sources", "tags") and isinstance(value, list):
        return "\n".join(map(str, value))
    return row.text(column)
