"""Fact-checks from a file: ClaimReview, or a table with a row for each."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from winnow.errors import WinnowError
from winnow.files.rows import Place, bad_row
from winnow.files.streams import suffix
from winnow.files.tables import TABLE_SUFFIXES, Row, read_table
from winnow_evidence.factchecks import dates
from winnow_evidence.factchecks.claimreview import from_review, is_review, read_objects
from winnow_evidence.factchecks.factcheck import MAX_CLAIM_CHARS, FactCheck, tidy_check
from winnow_evidence.updates import Progress

COLUMNS = {
    "claim": ("claim", "claim_reviewed", "vclaim", "statement"),
    "rating": ("rating", "verdict", "label"),
    "url": ("url", "review_url", "link"),
    "title": ("title", "headline"),
    "date": ("date", "date_published", "published"),
    "checker": ("checker", "publisher", "organisation", "organization"),
    "claimant": ("claimant", "speaker"),
    "appearance": ("claim_url", "original_claim_url", "appearance"),
    "id": ("id", "column_1"),  # pandas leaves its index column nameless.
}
_WANTED = [name for names in COLUMNS.values() for name in names if name != "column_1"]
_NO_CLAIM = f"has no claim, or one of over {MAX_CLAIM_CHARS:,} characters."


def read_checks(path: Path, progress: Progress) -> Iterator[FactCheck | WinnowError]:
    """An entry that can't be used comes as its fault. A fault of the whole file is raised."""
    day_orders: set[bool | None] = set()
    undated: list[tuple[FactCheck, Row]] = []  # Until other rows show how to read 01/02/2024.
    for count, row in enumerate(_rows(path)):
        if count % 500 == 0:
            progress("Reading", round(100 * row.progress), 100)
        if _holds_review(row):
            yield from_review(row.cells) or WinnowError("unusable", f"{row.line.words} {_NO_CLAIM}")
            continue
        try:
            check = _from_row(row)
        except WinnowError as error:
            yield error
            continue
        day_orders.add(dates.day_is_first(date := row.text(*COLUMNS["date"])))
        if dates.is_ambiguous(date):
            undated.append((check, row))
        else:
            yield check
    yield from _dated(path, undated, day_orders - {None})


def _rows(path: Path) -> Iterator[Row]:
    if suffix(path) in (*TABLE_SUFFIXES, ".txt"):
        return read_table(path, _WANTED)
    if suffix(path) not in (".json", ".jsonld", ".json-ld"):
        kinds = ", ".join(TABLE_SUFFIXES)
        raise WinnowError(
            "bad-file", f"{path} is neither ClaimReview (.json, .jsonld) nor a table ({kinds})."
        )
    nodes = enumerate(read_objects(path), 1)
    return (Row(Place(number, "Review"), node, None, share) for number, (node, share) in nodes)


def _holds_review(row: Row) -> bool:
    """A table's column may be named `claimReviewed` too, but its other cells are flat."""
    nested = "@type" in row.cells or any(isinstance(cell, dict | list) for cell in row.cells.values())
    return nested and is_review(row.cells)


def _from_row(row: Row) -> FactCheck:
    if row.error:
        raise row.error
    cells = {field: row.text(*names) for field, names in COLUMNS.items()}
    cells["date"] = dates.plain_date(cells["date"])
    if check := tidy_check(cells.pop("claim"), cells.pop("url"), cells.pop("appearance").split(), **cells):
        return check
    raise bad_row(row.line, f"{_NO_CLAIM} Put it in a column named claim.")


def _dated(path: Path, undated: list[tuple[FactCheck, Row]], orders: set[bool | None]) -> Iterator[FactCheck]:
    for check, row in undated:
        date = row.text(*COLUMNS["date"])
        if len(orders) != 1:
            raise WinnowError(
                "bad-file",
                f"{path}: {row.line.words} has {date[:20]}, which could have the day or the month first. "
                "Write the dates like 2026-03-14.",
            )
        yield replace(check, date=dates.plain_date(date, *orders) or None)
