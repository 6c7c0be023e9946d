"""The public data sets, as they lie in the data folder."""

from collections.abc import Sequence
from pathlib import Path

from winnow.article import Article
from winnow.errors import WinnowError
from winnow_lab.datasets.dataset import FILE, DataFormat
from winnow_lab.datasets.loading import read_dataset
from winnow_lab.example import Example


def read(data: Path, pattern: str) -> list[Example]:
    """The rows of the files that match, with their labels as they stand."""
    files = sorted(data.glob(f"{pattern}.jsonl.gz"))
    if not files:
        raise WinnowError(
            "no-data", f"{data} has no {pattern}.jsonl.gz. Name the folder that holds `articles`."
        )
    return read_dataset(files, DataFormat(labelled=False)).examples


def collection_of(example: Example) -> str:
    return str(example.columns.get("dataset") or Path(example.columns[FILE]).name.partition(".")[0])


def texts(examples: Sequence[Example]) -> list[str]:
    return [example.article.text for example in examples]


def articles(examples: Sequence[Example]) -> list[Article]:
    return [example.article for example in examples]
