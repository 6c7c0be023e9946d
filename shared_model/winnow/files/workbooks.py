"""Excel workbooks."""

import io
import warnings
import zipfile
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from datetime import datetime, time
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

import openpyxl

from winnow.errors import WinnowError
from winnow.files.pages import read_bytes
from winnow.files.rows import (
    HEADER_SEARCH_ROWS,
    Place,
    Record,
    Row,
    cell_text,
    column_names,
    header_fit,
    named,
    no_header,
)
from winnow.files.sheet_extras import LAST_ROW, with_extras
from winnow.files.streams import open_bytes, refuse_bomb
from winnow.limits import MAX_ARCHIVE_BYTES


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
    warnings.filterwarnings("ignore", module="openpyxl")  # About styles, which we don't read.
    return openpyxl.load_workbook(source, read_only=True, data_only=True)


def _rows(path: Path, workbook: Any, wanted: Collection[str], header: Sequence[str] | None) -> Iterator[Row]:
    """The rows of every visible sheet that holds a part of the table."""
    visible = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    heights = {sheet: sheet.max_row or LAST_ROW for sheet in visible}
    headers = dict.fromkeys(visible, Record(0, list(header))) if header else _headers(visible, wanted)
    if not headers:
        raise no_header(path, wanted)
    for done, (sheet, found) in enumerate(headers.items()):
        name = sheet.title if len(visible) > 1 else ""
        body = with_extras(sheet, islice(_records(sheet), found.number, None))
        columns = column_names(path, found.cells, wanted)
        for record, cells in named(body, columns):
            links = {columns[place]: link for place, link in record.links.items() if place < len(columns)}
            progress = (done + min(1.0, record.number / heights[sheet])) / len(headers)
            yield Row(Place(record.number, sheet=name), cells, None, progress, links)


def _headers(sheets: list[Any], wanted: Collection[str]) -> dict[Any, Record]:
    fit = partial(header_fit, wanted=wanted)
    headers = {
        sheet: max(islice(_records(sheet), HEADER_SEARCH_ROWS), key=fit, default=Record(0, []))
        for sheet in sheets
    }
    # Beside a fuller header, a lone "Title" or "Label" belongs to a cover or a summary.
    enough = 2 if any(fit(found) > 1 for found in headers.values()) else 1
    return {sheet: found for sheet, found in headers.items() if fit(found) >= enough}


def _records(sheet: Any) -> Iterator[Record]:
    sheet.reset_dimensions()  # Some programs state a wrong size.
    for number, values in enumerate(islice(sheet.iter_rows(values_only=True), LAST_ROW), 1):
        yield Record(number, [_text(value) for value in values])


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat()
    # Excel writes a carriage return in a cell as _x000D_, and openpyxl leaves it so.
    return cell_text(value).replace("_x000D_\n", "\n").replace("_x000D_", "\n")
