"""CSV and TSV."""

import csv
import re
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any

from winnow.files.lines import encoding_fault, open_text, read_lines, share_read
from winnow.files.rows import (
    HEADER_SEARCH_ROWS,
    Place,
    Record,
    Row,
    bad_row,
    column_names,
    header_fit,
    named,
    no_header,
)
from winnow.files.streams import suffix
from winnow.limits import MAX_ROW_CHARS, MB

SEPARATORS = ",;\t|"
_SEPARATOR_HINT = re.compile(r"sep=.\n")  # Excel shows no row for it.


def read_delimited(
    path: Path, wanted: Collection[str], header: Sequence[str] | None, quoted: bool
) -> Iterator[Row]:
    csv.field_size_limit(MAX_ROW_CHARS)
    usual = "\t" if suffix(path) == ".tsv" else ","
    with open_text(path) as text:
        lines = read_lines(text)
        top = list(islice(lines, HEADER_SEARCH_ROWS))
        if top and _SEPARATOR_HINT.fullmatch(top[0]):
            del top[0]
        separator, height, found = (
            (usual, 0, Record(0, list(header))) if header else _find_header(top, wanted, usual)
        )
        if not header and not header_fit(found, wanted):
            raise no_header(path, wanted)
        columns = column_names(path, found.cells, wanted)
        header_end = found.number + "".join(found.cells).count("\n")
        body = islice(enumerate(chain(top, lines), 1), header_end, None)
        # A cell may have many lines, and a spreadsheet counts them as one row.
        rows = (
            record._replace(number=number)
            for number, record in enumerate(_records(body, separator, quoted), height + 1)
        )
        for record, cells in named(rows, columns):
            place, fault = Place(record.number), record.fault
            if any(map(str.strip, record.cells[len(columns) :])):
                fault = (
                    f"has more cells than the header's {len(columns)}. "
                    f"Put text that holds {separator!r} in double quotes."
                )
            yield Row(place, cells, bad_row(place, fault) if fault else None, share_read(text))


def _find_header(top: list[str], wanted: Collection[str], usual: str) -> tuple[str, int, Record]:
    """The separator, the row's number and the record that together name the most wanted columns."""
    lines = list(enumerate((line[:MB] for line in top), 1))
    candidates = [
        (separator, row, record)
        for separator in dict.fromkeys(usual + SEPARATORS)
        for row, record in enumerate(_records(lines, separator, quoted=True), 1)
    ]
    return max(
        candidates,
        key=lambda found: (header_fit(found[2], wanted), -found[2].number),
        default=(usual, 0, Record(0, [])),
    )


def _records(lines: Iterable[tuple[int, str]], separator: str, quoted: bool) -> Iterator[Record]:
    """Records, numbered by their first line. The lines that a stray quote swallowed are read again."""
    fresh = iter(lines)
    again: deque[tuple[int, str]] = deque()
    taken: list[tuple[int, str]] = []
    retried = 0  # No line is read a third time, which keeps a file of stray quotes from taking for ever.

    def feed() -> Iterator[str]:
        size = 0
        while numbered := again.popleft() if again else next(fresh, None):
            line = numbered[1]
            size = len(line) + (size if taken else 0)
            taken.append(numbered)
            if size > MAX_ROW_CHARS:
                raise csv.Error
            # Strict parsing refuses spaces after a closing quote.
            yield line.rstrip() + "\n" if line.rstrip().endswith('"') else line

    quoting: Any = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    while True:
        try:
            for cells in csv.reader(
                feed(), delimiter=separator, quoting=quoting, strict=True, skipinitialspace=True
            ):
                yield Record(taken[0][0], cells, encoding_fault("".join(cells)))
                taken.clear()
            return
        except csv.Error:
            (number, line), *swallowed = taken
            taken.clear()
            again.extendleft(numbered for numbered in reversed(swallowed) if numbered[0] > retried)
            lost = max((later for later, _ in swallowed if later <= retried), default=0)
            retried = max([retried, *(later for later, _ in swallowed)])
            if separator == "\t" and not lost:  # Many programs write TSV with no quoting at all.
                yield Record(number, line.rstrip("\n").split("\t"), encoding_fault(line))
            else:
                extent = f", which spoils the file up to line {lost}" if lost else ""
                fault = f'has a stray double quote{extent}. Close it, or write one inside a text as "".'
                yield Record(number, [], fault)
