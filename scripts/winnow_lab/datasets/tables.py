"""A table with a row for each article."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from winnow.article import Article
from winnow.errors import WinnowError
from winnow.files.rows import Row
from winnow.files.texts import without_markup
from winnow_lab.datasets.columns import Columns, find_columns
from winnow_lab.datasets.dataset import DATE, FILE, ID, URL, DataFormat, Dataset
from winnow_lab.datasets.labels import refuse_ambiguous, spelt
from winnow_lab.datasets.publishers import publisher_of
from winnow_lab.example import Example


def table_examples(
    path: Path, rows: list[Row], label: str, form: DataFormat, dataset: Dataset
) -> list[Example]:
    """`label` serves for a table without a label column, such as Fake.csv."""
    rows = [replace(row, cells=dict(_flattened(row.cells))) for row in rows]
    header = dict.fromkeys(name for row in rows for name in row.cells)
    columns = find_columns(path, header, form.columns, needs_label=form.labelled and not label)
    dataset.columns_used[str(path)] = {role: name for role, name in asdict(columns).items() if name}
    examples = []
    for row in rows:
        try:
            examples.append(_example(path, row, columns, label))
        except WinnowError as error:
            dataset.skip("unreadable", f"{path.name}: {error}")
    if form.labelled:
        labels = {spelt(label) for label in {example.label for example in examples}}
        refuse_ambiguous(path, columns.label or "", labels, form.meanings_in(path))
    return examples


def _flattened(cells: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """{"meta": {"split": 1}} has the column `meta.split`."""
    for name, value in cells.items():
        if isinstance(value, dict):
            yield from ((f"{name}.{inner}", each) for inner, each in value.items())
        else:
            yield name, value


def _example(path: Path, row: Row, columns: Columns, label: str) -> Example:
    def cell(name: str | None) -> str:
        return row.text(name) if name else ""

    used = vars(columns).values()
    rest = {name: value for name, value in row.cells.items() if name not in used}
    url = cell(columns.url)
    place = {FILE: str(path), ID: cell(columns.id) or row.line.words, URL: url, DATE: cell(columns.date)}
    return Example(
        Article(without_markup(cell(columns.text)), cell(columns.title)),
        cell(columns.label) if columns.label else label,
        publisher_of(cell(columns.publisher), url),
        rest | place,
    )
