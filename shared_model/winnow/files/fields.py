"""A table read for its meaning: which column holds what, and each cell as the kind of value it should be."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from winnow.article import LONGEST_HEADLINE
from winnow.errors import WinnowError
from winnow.files import dates
from winnow.files.links import web_address
from winnow.files.rows import Place, Row, cell_text, column_key
from winnow.files.spreadsheet import unescape
from winnow.files.tables import read_table
from winnow.terminal import plain

SAMPLE_ROWS = 100
NEARLY_AS_FITTING = 0.8
VALUES_NAMED = 10

# A spreadsheet turns a typed "true" or "false" into a truth value, and saves it in its own language.
_TRUTH_VALUES = {
    "true": "wahr vrai verdadero verdadeiro vero waar sant sand sann tosi prawda pravda igaz истина",
    "false": "falsch faux falso onwaar falskt falsk usann epätosi fałsz nepravda hamis ложь",
}
_IN_ENGLISH = {word: english for english, words in _TRUTH_VALUES.items() for word in words.split()}


class Field(NamedTuple):
    """What a reader wants from a table. Of several columns with these `names`, the first is taken.

    With `fits`, a column is passed over if another holds more such values: `Site` may hold an outlet's name
    and `URL` its address.
    """

    names: Sequence[str]
    fits: Callable[[str], object] | None = None


def is_prose(text: str) -> bool:
    return len(text.split(maxsplit=LONGEST_HEADLINE)) > LONGEST_HEADLINE


@dataclass
class TableNotes:
    """What to tell the person whose table was read."""

    taken: dict[str, str] = field(default_factory=dict)  # The field that each column was taken for.
    ignored: dict[str, None] = field(default_factory=dict)
    left_out: Counter[tuple[str, str, str]] = field(default_factory=Counter)  # By column, value and cause.
    first_rows: dict[tuple[str, str, str], str] = field(default_factory=dict)
    more_left_out: int = 0

    def leave_out(self, row: Row, column: str, value: str, cause: str) -> None:
        key = (column, value[:80], cause)
        if key in self.left_out or len(self.left_out) < VALUES_NAMED:
            self.left_out[key] += 1
            self.first_rows.setdefault(key, row.line.words)
        else:
            self.more_left_out += 1

    def columns(self) -> str:
        """As in `Columns: Link as url, rating. Ignored: Shares.`"""
        taken = [
            column if column_key(column) == column_key(name) else f"{column} as {name}"
            for column, name in self.taken.items()
        ]
        ignored = ", ".join(column for column in self.ignored if column not in self.taken)
        return plain(f"Columns: {', '.join(taken)}." + (f" Ignored: {ignored:.300}." if ignored else ""))

    def values(self) -> list[str]:
        """A sentence for each value that was left out of a row that was kept."""
        sentences = []
        for key, count in self.left_out.items():
            column, value, cause = key
            rows = self.first_rows[key] + (f" and {count - 1:,} more" if count > 1 else "")
            sentences.append(plain(f"{rows}: left out “{value}” in {column}, which {cause}."))
        if self.more_left_out:
            sentences.append(f"Values left out besides these: {self.more_left_out:,}.")
        return sentences

    def lines(self) -> list[str]:
        return [self.columns(), *self.values()] if self.taken else []


class Table:
    """Iterate for each row's `Cells`. A column serves one field, and earlier fields choose first."""

    def __init__(self, path: Path, fields: Mapping[str, Field | Sequence[str]]) -> None:
        self.path = path
        self.fields = {
            name: each if isinstance(each, Field) else Field(each) for name, each in fields.items()
        }
        self.notes = TableNotes()
        self._choices: dict[tuple[str, ...], str] = {}
        self._day_orders: dict[str, bool | None] = {}

    def __iter__(self) -> Iterator[Cells]:
        header: list[str] = []
        columns: dict[str, str] = {}
        for row in self.rows():
            if list(row.cells) != header:  # Each sheet has its own, and so may each line of JSON.
                header = list(row.cells)
                columns = self._columns(header)
            yield Cells(self, row, columns)

    def rows(self) -> Iterator[Row]:
        return read_table(self.path, [name for each in self.fields.values() for name in each.names])

    def day_is_first(self, column: str) -> bool | None:
        """The order that all of a column's unmistakable dates agree on, if any."""
        if column not in self._day_orders:
            orders = {dates.day_is_first(_text(row, column)) for row in self._read_again()} - {None}
            self._day_orders[column] = orders.pop() if len(orders) == 1 else None
        return self._day_orders[column]

    def _columns(self, header: list[str]) -> dict[str, str]:
        free = {column_key(column): column for column in reversed(header)}
        columns = {}
        for name, (names, fits) in self.fields.items():
            if candidates := tuple(free[key] for key in map(column_key, names) if key in free):
                chosen = self._fittest(candidates, fits) if fits and candidates[1:] else candidates[0]
                columns[name] = free.pop(column_key(chosen))
                self.notes.taken[chosen] = name
        self.notes.ignored |= dict.fromkeys(column for column in header if column not in columns.values())
        return columns

    def _fittest(self, candidates: tuple[str, ...], fits: Callable[[str], object]) -> str:
        if candidates not in self._choices:
            fitting = Counter(
                column
                for row in islice(self._read_again(), SAMPLE_ROWS)
                for column in candidates
                if fits(_text(row, column)) or fits(row.links.get(column, ""))
            )
            enough = NEARLY_AS_FITTING * max(fitting.values(), default=0)
            self._choices[candidates] = next(column for column in candidates if fitting[column] >= enough)
        return self._choices[candidates]

    def _read_again(self) -> Iterator[Row]:
        with suppress(WinnowError):  # The main reading reports it, in its place.
            yield from self.rows()


class RowsInMemory(Table):
    """A table that a program hands over."""

    def __init__(self, rows: Sequence[dict[str, Any]], fields: Mapping[str, Field | Sequence[str]]) -> None:
        super().__init__(Path(), fields)
        self._rows = rows

    def rows(self) -> Iterator[Row]:
        return (Row(Place(position), cells) for position, cells in enumerate(self._rows))


def _text(row: Row, column: str) -> str:
    return cell_text(row.cells.get(column)).strip()


@dataclass(frozen=True, slots=True)
class Cells:
    """A row by field. A value of the wrong kind reads as missing, and is named in the table's notes."""

    table: Table
    row: Row
    columns: dict[str, str]  # The row's column for each field that it has.

    def text(self, name: str) -> str:
        """Trimmed, and without the apostrophe that kept it from being a formula. Empty if there is none."""
        return unescape(self.row.text_in(self.columns[name])) if name in self.columns else ""

    def lines(self, name: str) -> list[str]:
        """The lines of a cell, or the items of a list in JSON."""
        value = self.row.cells.get(self.columns.get(name, ""))
        lines = map(cell_text, value) if isinstance(value, list) else self.text(name).splitlines()
        return [line.strip() for line in lines if line.strip()]

    def link(self, name: str) -> str | None:
        """The web page that a workbook's cell links to."""
        return self.row.links.get(self.columns.get(name, ""))

    def address(self, name: str) -> str | None:
        return self.link(name) or self.value(name, web_address, "is not a web address")

    def addresses(self, name: str) -> list[str]:
        """All that the cell holds, apart by lines, spaces, or commas or semicolons before a space."""
        link, found = self.link(name), list[str]()
        for line in self.lines(name):
            words = [web_address(word) for word in re.split(r"[,;]?\s+|[,;|](?=https?://)", line)]
            found += filter(None, words)
            if not (all(words) or link):
                cause = "is not only addresses (those were kept)" if any(words) else "is not a web address"
                self.leave_out(name, cause, line)
        # A lone address under a link is only how the link is shown, perhaps cut short.
        return list(dict.fromkeys([link] if link and len(found) < 2 else found))

    def moment(self, name: str) -> datetime | None:
        """It has a time zone only if the cell states one."""
        order = None
        if (
            dates.is_ambiguous(self.text(name))
            and (order := self.table.day_is_first(self.columns[name])) is None
        ):
            self.leave_out(name, "could have the day or the month first. Write dates like 2026-03-14")
            return None
        return self.value(name, lambda text: dates.read_moment(text, order), "is not a whole date")

    def day(self, name: str) -> str | None:
        """As YYYY-MM-DD."""
        moment = self.moment(name)
        return moment.date().isoformat() if moment else None

    def choice[T](self, name: str, meanings: Mapping[str, T]) -> T | None:
        """The meaning of the cell's word, whatever its letter case, spaces and punctuation."""
        known = {column_key(word): meaning for word, meaning in meanings.items()}
        key = column_key(in_english(self.text(name)))
        if key and key not in known:
            self.leave_out(name, f"is none of {', '.join(meanings):.120}")
        return known.get(key)

    def value[T](self, name: str, read: Callable[[str], T | None], cause: str) -> T | None:
        """What `read` makes of the cell's text. If that is None, the note ends "…, which `cause`"."""
        text = self.text(name)
        value = read(text) if text else None
        if text and value is None:
            self.leave_out(name, cause)
        return value

    def leave_out(self, name: str, cause: str, value: str | None = None) -> None:
        self.table.notes.leave_out(self.row, self.columns[name], value or self.text(name), cause)


def in_english(word: str) -> str:
    """`false` for a spreadsheet's `FALSCH` or `FAUX`, and so on. Any other word stays as it is."""
    return _IN_ENGLISH.get(word.lower(), word)
