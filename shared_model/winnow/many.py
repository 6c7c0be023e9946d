"""Checking many articles from Python."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from winnow.batches import Result, run_in_batches
from winnow.checker import page_of, shared_checker
from winnow.errors import WinnowError
from winnow.files.fields import RowsInMemory
from winnow.files.items import FIELDS, Item, row_item
from winnow.files.rows import present
from winnow.terminal import command_name


def answers_for(articles: Iterable[Any], model: str | Path | None, include_text: bool) -> list[Result]:
    if isinstance(articles, str | bytes | Path | Mapping):
        raise WinnowError("bad-request", "Give a list of texts or of rows, or a data frame.")
    headlines = shared_checker(model).bundle.manifest.scope.headlines
    table = RowsInMemory(list(_rows(articles)), FIELDS)
    # Texts are taken as they are, as `check` takes them.
    items = (row_item(cells, position, headlines, clean=str) for position, cells in enumerate(table))
    job = partial(_answers, model=model, include_text=include_text)
    return [answer for _, answer in run_in_batches(items, job)]


def _rows(articles: Any) -> Iterator[dict[str, Any]]:
    if hasattr(articles, "to_dicts"):  # polars
        articles = articles.to_dicts()
    elif hasattr(articles, "columns"):
        articles = articles.to_dict("records")
    for article in articles:
        row = article._asdict() if hasattr(article, "_asdict") else article
        cells = row.items() if hasattr(row, "items") else [("text", row)]
        yield {str(name): present(value) for name, value in cells}


def _answers(batch: list[Item], model: str | Path | None, include_text: bool) -> list[Result]:
    if any(item.needs_fetching for item in batch):
        remedy = f"Give its text, or let `{command_name()} check` fetch it."
        raise WinnowError("empty", f"The row has only a `url`. {remedy}")
    pages, urls = [page_of(**item.request) for item in batch], [item.request.get("url") for item in batch]
    return [dict(answer) for answer in shared_checker(model).answers(pages, urls, include_text)]
