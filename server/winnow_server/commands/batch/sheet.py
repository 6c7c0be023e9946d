"""Answers as CSV: the inputs' own columns, then Winnow's."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from winnow.errors import WinnowError
from winnow.files.fields import Table
from winnow.files.items import FIELDS, Item, names_table
from winnow.files.rows import column_key
from winnow.files.spreadsheet import csv_lines
from winnow_server.commands.batch.findings import findings

REASON_COLUMNS = ("reason_1", "reason_2", "reason_3")
ASSESSMENT_COLUMNS = (
    "outcome",
    "basis",
    "assessment",
    "next_step",
    "notices",
    "flags",
    "factchecks",
    "sites",
)


def sheet_lines(
    inputs: Sequence[str],
    results: Iterable[tuple[Item, dict[str, Any]]],
    classes: Sequence[str],
    include_text: bool,
) -> Iterator[str]:
    own = _own_columns(inputs)
    added = ["verdict", "skipped_because", *(f"p_{name}" for name in classes), *REASON_COLUMNS, "error"]
    added += [*["text"] * include_text, *ASSESSMENT_COLUMNS]
    names = {column: _unused(column, own) for column in added}

    def row(item: Item, answer: dict[str, Any]) -> dict[str, Any]:
        cells = item.cells or {key: answer.get(key) for key in ("id", "title", "url")}
        return cells | {names[key]: value for key, value in _added_cells(answer).items()}

    rows = (row(item, answer) for item, answer in results)
    # Excel on Windows needs the mark; elsewhere the reader is more often a program that would trip on it.
    return csv_lines([*own, *names.values()], rows, byte_order_mark=sys.platform == "win32")


def _own_columns(inputs: Sequence[str]) -> list[str]:
    """Any line of JSON may bring a new key, so the tables are read through once beforehand."""
    columns: dict[str, None] = {}
    for name in inputs:
        if not names_table(name):
            columns |= dict.fromkeys(("id", "title", "url"))
            continue
        with suppress(WinnowError):  # It is reported in its place, on the second reading.
            for row in Table(Path(name), FIELDS).rows():
                columns |= dict.fromkeys(row.cells)
    return list(columns)


def _unused(column: str, taken: list[str]) -> str:
    """The user's own `verdict` column, say, is never overwritten."""
    while column_key(column) in map(column_key, taken):
        column = f"winnow_{column}"
    return column


def _added_cells(answer: dict[str, Any]) -> dict[str, Any]:
    if "error" in answer:
        return {"error": answer["error"]["message"]}
    reasons = [reason["text"] for reason in answer["breakdown"]["reasons"]] if answer["breakdown"] else []
    return {
        "verdict": answer["verdict"],
        "skipped_because": answer["reason"],
        **{f"p_{name}": round(chance, 4) for name, chance in (answer["probabilities"] or {}).items()},
        **dict(zip(REASON_COLUMNS, reasons, strict=False)),
        **({"text": answer["text"]} if "text" in answer else {}),
        **{key: answer["assessment"][key] for key in ("outcome", "basis", "next_step")},
        "assessment": answer["assessment"]["headline"],
        **{kind: "\n".join(lines) for kind, lines in findings(answer).items()},
    }
