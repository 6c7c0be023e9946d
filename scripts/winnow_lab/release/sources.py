"""The public data sets, as they lie in the data folder."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from winnow.article import Article
from winnow.errors import WinnowError
from winnow.files.tables import read_table
from winnow_lab.datasets.dataset import FILE, DataFormat
from winnow_lab.datasets.loading import read_dataset
from winnow_lab.example import Example

Record = dict[str, Any]


def read(data: Path, pattern: str) -> list[Example]:
    """The rows of the files that match, with their labels as they stand."""
    return read_dataset(_files(data, pattern), DataFormat(labelled=False)).examples


def records(data: Path, pattern: str) -> list[Record]:
    """The same rows, as they are written."""
    return [row.cells for file in _files(data, pattern) for row in read_table(file)]


def _files(data: Path, pattern: str) -> list[Path]:
    if files := sorted(data.glob(f"{pattern}.jsonl.gz")):
        return files
    raise WinnowError("no-data", f"{data} has no {pattern}.jsonl.gz. Name the folder that holds `articles`.")


def collection_of(example: Example) -> str:
    return str(example.columns.get("dataset") or Path(example.columns[FILE]).name.partition(".")[0])


def texts(examples: Sequence[Example]) -> list[str]:
    return [example.article.text for example in examples]


def articles(examples: Sequence[Example]) -> list[Article]:
    return [example.article for example in examples]
