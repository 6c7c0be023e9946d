"""The one reader of tables: CSV, TSV, JSON Lines and xlsx, streamed, gzipped or not."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from winnow.errors import WinnowError
from winnow.files.delimited import read_delimited
from winnow.files.json_lines import read_json_lines
from winnow.files.rows import Row
from winnow.files.streams import suffix

__all__ = ["TABLE_SUFFIXES", "Row", "is_table", "read_table"]

TABLE_SUFFIXES = (".csv", ".tsv", ".jsonl", ".ndjson", ".xlsx")


def is_table(path: Path) -> bool:
    return suffix(path) in TABLE_SUFFIXES


def read_table(
    path: Path, wanted: Collection[str] = (), *, header: Sequence[str] | None = None, quoted: bool = True
) -> Iterator[Row]:
    """Yield every row that is not blank; a bad one comes in its place, with its `error`.

    `wanted` are the column names that the caller understands: the header is the line near the top that has
    the most of them, and a workbook gives every visible sheet that has one. For a file with no header,
    `header` names the columns. With `quoted` off, a double quote is an ordinary character. A fault of the
    whole file raises WinnowError.
    """
    match suffix(path):
        case ".jsonl" | ".ndjson":
            return read_json_lines(path)
        case ".xlsx":
            from winnow.files.workbooks import read_workbook  # openpyxl is slow to import.

            return read_workbook(path, wanted, header)
        case ".csv" | ".tsv" | ".txt":  # Excel's "Unicode Text" is TSV named .txt.
            return read_delimited(path, wanted, header, quoted)
    raise WinnowError("bad-file", f"{path} is not a table. Save it as {', '.join(TABLE_SUFFIXES)}.")
