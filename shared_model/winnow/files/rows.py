"""A table's rows, whatever kind of file they came from."""

import math
import re
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from winnow.errors import WinnowError
from winnow.limits import MAX_COLUMNS, refuse_above

HEADER_SEARCH_ROWS = 30  # How far a title and notes may push the header down.

_WORD = re.compile(r"[^\W_]+")


@lru_cache(maxsize=1024)
def column_key(name: str) -> str:
    """What is left of a column's name without letter case, spaces and punctuation."""
    return "".join(_WORD.findall(name.casefold()))


class Place(NamedTuple):
    """Where a row is, as the program that shows the file counts: a spreadsheet's row, or an editor's line."""

    number: int
    unit: str = "Row"
    sheet: str = ""

    def __str__(self) -> str:
        """For an id: `7`, or `Feb!7`."""
        return f"{self.sheet}!{self.number}" if self.sheet else str(self.number)

    @property
    def words(self) -> str:
        """For a message: `Line 7`, or `Row 7 of sheet Feb`."""
        return f"{self.unit} {self.number}" + (f" of sheet {self.sheet}" if self.sheet else "")


@dataclass(frozen=True, slots=True)
class Row:
    """`cells` has the file's own column names. A row that could not be read has an `error` instead."""

    line: Place
    cells: dict[str, Any]
    error: WinnowError | None = None
    progress: float = 0.0  # Roughly the share of the file read so far.
    links: dict[str, str] = field(default_factory=dict)  # Where a workbook's cells link to, by column.

    def column(self, *names: str) -> str | None:
        """The file's spelling of the first of `names` that it has."""
        own = {column_key(name): name for name in reversed(self.cells)}
        return next((own[key] for key in map(column_key, names) if key in own), None)

    def get(self, *names: str) -> Any:
        """The value in the first of these columns that the file has, or None."""
        column = self.column(*names)
        return None if column is None else self.cells[column]

    def text(self, *names: str) -> str:
        """That value as trimmed text; empty if there is none."""
        column = self.column(*names)
        return "" if column is None else self.text_in(column)

    def text_in(self, column: str) -> str:
        value = self.cells[column]
        if isinstance(value, list | dict):
            raise bad_row(self.line, f"has a list or an object as its {column}. Give text.")
        return cell_text(value).strip()


class Record(NamedTuple):
    """A row of a sheet, before the header gives its cells their names."""

    number: int
    cells: list[str]
    fault: str = ""
    links: Mapping[int, str] = {}


def present(value: Any) -> Any:
    """None for what a data frame holds in an empty cell."""
    pandas = sys.modules.get("pandas")  # If it is not loaded, none of its values can be here.
    is_missing = value != value if isinstance(value, float) else pandas and pandas.isna(value) is True
    return None if is_missing else value


def cell_text(value: object) -> str:
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)


def bad_row(place: Place, fault: str) -> WinnowError:
    return WinnowError("bad-row", f"{place.words} {fault}")


def header_fit(record: Record, wanted: Collection[str]) -> int:
    """How many wanted columns the record names. The header is the first to name the most."""
    keys = {column_key(cell) for cell in record.cells if len(cell) < 200}
    return len(keys & set(map(column_key, wanted)))


def no_header(path: Path, wanted: Collection[str]) -> WinnowError:
    names = ", ".join(dict.fromkeys(wanted))
    return WinnowError(
        "missing-column",
        f"{path} has none of the columns {names}. Give it a header row that names its columns.",
    )


def column_names(path: Path, header: Sequence[str], wanted: Collection[str]) -> list[str]:
    """A distinct name for each column up to the last named one. Nameless ones become `column_N`."""
    width = max((number for number, cell in enumerate(header, 1) if cell.strip()), default=0)
    refuse_above(MAX_COLUMNS, width, str(path), "columns", "Remove those that Winnow does not need.")
    names: dict[str, str] = {}
    for number, cell in enumerate(header[:width], 1):
        name = cell.strip() or f"column_{number}"
        if column_key(name) in names and column_key(name) in map(column_key, wanted):
            raise WinnowError("bad-file", f"{path} has two columns named {name}. Rename one of them.")
        while column_key(name) in names:
            name += f"_{number}"
        names[column_key(name)] = name
    return list(names.values())


def named(records: Iterable[Record], columns: list[str]) -> Iterator[tuple[Record, dict[str, Any]]]:
    """Each record that is not blank, with its cells by column."""
    for record in records:
        if record.fault or any(map(str.strip, record.cells)):
            yield record, dict(zip(columns, record.cells + [""] * len(columns), strict=False))
