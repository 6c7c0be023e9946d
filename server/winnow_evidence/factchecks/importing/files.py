"""Fact-checks from a file: ClaimReview, or a table with a row for each."""

import io
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from winnow.errors import WinnowError
from winnow.files.fields import Cells, Field, Table
from winnow.files.lines import share_read
from winnow.files.links import web_address
from winnow.files.rows import Place, Row, bad_row
from winnow.files.streams import open_bytes, suffix
from winnow.files.tables import TABLE_SUFFIXES
from winnow_evidence.factchecks.factcheck import MAX_CLAIM_CHARS, FactCheck, tidy_check
from winnow_evidence.factchecks.importing.claimreview import from_review, is_review, read_objects
from winnow_evidence.updates import Progress, Report

COLUMNS = {
    "claim": Field(("claim", "claim_reviewed", "vclaim", "statement")),
    "rating": Field(("rating", "verdict", "label")),
    "url": Field(("url", "review_url", "link"), web_address),
    "title": Field(("title", "headline")),
    "date": Field(("date", "date_published", "published")),
    "checker": Field(("checker", "publisher", "organisation", "organization")),
    "claimant": Field(("claimant", "speaker")),
    "claim_url": Field(("claim_url", "original_claim_url", "appearance")),
    "id": Field(("id", "column_1")),  # pandas leaves its index column nameless.
}
_JSON_SUFFIXES = (".json", ".jsonld", ".json-ld")
_NO_CLAIM = f"has no claim, or one of over {MAX_CLAIM_CHARS:,} characters."


def read_file(path: Path, report: Report, progress: Progress) -> Iterator[FactCheck]:
    """What can't be used goes into the report. A fault of the whole file is raised."""
    if suffix(path) not in (*TABLE_SUFFIXES, ".txt", *_JSON_SUFFIXES):
        kinds = ", ".join(TABLE_SUFFIXES)
        raise WinnowError(
            "bad-file", f"{path} is neither ClaimReview (.json, .jsonld) nor a table ({kinds})."
        )
    table = (_JsonTable if suffix(path) in _JSON_SUFFIXES else Table)(path, COLUMNS)
    flat = False

    def entries() -> Iterator[FactCheck | WinnowError]:
        nonlocal flat
        for cells in table:
            if cells.row.line.number % 500 == 0:
                progress("Reading", round(100 * cells.row.progress), 100)
            flat |= not (is_nested := _holds_review(cells.row))
            yield _from_review(cells.row) if is_nested else _from_cells(cells)

    yield from _usable(path.name, entries(), report)
    if flat:
        report.notes += [f"{path.name}: {line}" for line in table.notes.lines()]


def read_download(
    stream: io.BufferedReader[Any], url: str, report: Report, progress: Progress
) -> Iterator[FactCheck]:
    def entries() -> Iterator[FactCheck | WinnowError]:
        for row in _json_rows(stream, url):
            if row.line.number % 500 == 1:
                progress("Reading", round(100 * row.progress), 100)
            yield _from_review(row)

    return _usable(url, entries(), report)


class _JsonTable(Table):
    def rows(self) -> Iterator[Row]:
        with open_bytes(self.path) as stream:
            yield from _json_rows(stream, str(self.path))


def _json_rows(stream: io.BufferedReader[Any], name: str) -> Iterator[Row]:
    for number, node in enumerate(read_objects(stream, name), 1):
        yield Row(Place(number, "Review"), node, None, share_read(stream))


def _usable(name: str, entries: Iterable[FactCheck | WinnowError], report: Report) -> Iterator[FactCheck]:
    faults_before, check = len(report.faults), None
    for check in report.sift(name, entries):
        yield check
    if check is None:
        need = f"{name} holds no fact-checks. Winnow reads ClaimReview, and tables with a claim column."
        raise WinnowError("bad-file", "\n".join([need, *report.faults[faults_before:][:1]]))


def _holds_review(row: Row) -> bool:
    """A table's column may be named `claimReviewed` too, but its other cells are flat."""
    nested = "@type" in row.cells or any(isinstance(cell, dict | list) for cell in row.cells.values())
    return nested and is_review(row.cells)


def _from_review(row: Row) -> FactCheck | WinnowError:
    return from_review(row.cells) or WinnowError("unusable", f"{row.line.words} {_NO_CLAIM}")


def _from_cells(cells: Cells) -> FactCheck | WinnowError:
    try:
        check = cells.row.error or tidy_check(
            cells.text("claim"),
            cells.address("url") or cells.link("title") or cells.link("claim") or "",
            cells.addresses("claim_url"),
            date=cells.day("date") or "",
            **{name: cells.text(name) for name in ("rating", "title", "checker", "claimant", "id")},
        )
    except WinnowError as error:
        return error
    return check or bad_row(cells.row.line, f"{_NO_CLAIM} Put it in a column named claim.")
