"""CSV in which no cell can run as a spreadsheet formula, or drive the terminal that shows it."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from winnow.terminal import printable

# Leading apostrophes count too, so that `unescape` is exact.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")
_NUMBER = re.compile(r"[+-]?[0-9]+(?:[.,][0-9]+)?")


def escape(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def unescape(cell: str) -> str:
    """The text that `escape` was given."""
    return cell[1:] if cell.startswith("'") and escape(cell[1:]) == cell else cell


def csv_lines(
    columns: Sequence[str], rows: Iterable[Mapping[str, object]], *, byte_order_mark: bool = True
) -> Iterator[str]:
    """The header, then each row. Write them as UTF-8 with `newline=""`; Excel needs the mark to see that."""
    yield ("\ufeff" if byte_order_mark else "") + _line(columns)
    for row in rows:
        yield _line(row.get(column) for column in columns)


def _line(values: Iterable[object]) -> str:
    line = io.StringIO()
    # Quoted throughout: where Excel splits at semicolons, one in a bare cell could start a formula.
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(map(_cell, values))
    return line.getvalue()


def _cell(value: object) -> object:
    if value is None or isinstance(value, int | float):
        return value
    text = json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else str(value)
    return escape(printable(text))
