"""Excel workbooks."""

import io
import warnings
import zipfile
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from datetime import datetime, time
from itertools import chain, islice
from pathlib import Path
from typing import Any, BinaryIO

from winnow.errors import WinnowError
from winnow.files.pages import read_bytes
from winnow.files.rows import (
    HEADER_SEARCH_ROWS,
    Record,
    Row,
    cell_text,
    column_names,
    header_fit,
    named,
    no_header,
)
from winnow.files.streams import open_bytes, refuse_bomb
from winnow.limits import MAX_ARCHIVE_BYTES

LAST_ROW = 1_048_576  # Excel's own limit.


def read_workbook(path: Path, wanted: Collection[str], header: Sequence[str] | None) -> Iterator[Row]:
    with open_bytes(path) as stream:
        source = stream if stream.seekable() else io.BytesIO(read_bytes(path, MAX_ARCHIVE_BYTES))
        try:
            with zipfile.ZipFile(source) as archive:
                refuse_bomb(path, path.stat().st_size, sum(part.file_size for part in archive.infolist()))
            with closing(_load(source)) as workbook:
                yield from _rows(path, workbook, wanted, header)
        except WinnowError:
            raise
        except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise.
            raise WinnowError(
                "bad-file", f"{path} is damaged, locked or no workbook. Save it again as .xlsx or as CSV."
            ) from error


def _load(source: BinaryIO) -> Any:
    import openpyxl

    warnings.filterwarnings("ignore", module="openpyxl")  # About styles, which we don't read.
    return openpyxl.load_workbook(source, read_only=True, data_only=True)


def _rows(path: Path, workbook: Any, wanted: Collection[str], header: Sequence[str] | None) -> Iterator[Row]:
    """The rows of the first sheet whose header fits best."""
    sheets = [(sheet.max_row, _records(sheet)) for sheet in workbook.worksheets]
    tops = [list(islice(records, HEADER_SEARCH_ROWS)) for _, records in sheets]
    if header:
        chosen, found = 0, Record(0, list(header))
    else:
        headers = [max(top or [Record(0, [])], key=lambda record: header_fit(record, wanted)) for top in tops]
        chosen, found = max(enumerate(headers), key=lambda pair: header_fit(pair[1], wanted))
        if not header_fit(found, wanted):
            raise no_header(path, wanted)
    height, records = sheets[chosen]
    body = chain(tops[chosen][found.line :], records)
    for record, cells in named(body, column_names(path, found.cells, wanted)):
        yield Row(record.line, cells, None, min(1.0, record.line / (height or LAST_ROW)))


def _records(sheet: Any) -> Iterator[Record]:
    sheet.reset_dimensions()  # Some programs state a wrong size.
    for number, values in enumerate(islice(sheet.iter_rows(values_only=True), LAST_ROW), 1):
        yield Record(number, [_text(value) for value in values])


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat()
    # Excel writes a carriage return in a cell as _x000D_, and openpyxl leaves it so.
    return cell_text(value).replace("_x000D_\n", "\n").replace("_x000D_", "\n")
