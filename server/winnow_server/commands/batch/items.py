"""One item for each page, text or table row that the command was given."""

import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from winnow.article import Article
from winnow.errors import WinnowError
from winnow.files import pages
from winnow.files.columns import TEXT, TITLE, URL
from winnow.files.rows import bad_row
from winnow.files.streams import suffix
from winnow.files.tables import TABLE_SUFFIXES, Row, is_table, read_table
from winnow.limits import MAX_PAGE_BYTES, refuse_above

COLUMNS = (*TEXT, "html", *URL, *TITLE, "id")

_ADDRESS = re.compile(r"https?://", re.IGNORECASE)
_MARKUP = re.compile(r"\s*<(!doctype|!--|\?xml|html|head|meta|title|body|article|div|p|h1)\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Item:
    """`request` holds the arguments of `Checker.check`. With only a `url`, the page is yet to be fetched."""

    id: str | int
    request: dict[str, Any] = field(default_factory=dict)
    error: WinnowError | None = None
    cells: dict[str, Any] = field(default_factory=dict)

    @property
    def size(self) -> int:
        return sum(
            len(value) for value in (*self.request.values(), *self.cells.values()) if isinstance(value, str)
        )


def names_table(name: str) -> bool:
    return not _ADDRESS.match(name) and is_table(Path(name))


def read_items(inputs: Sequence[str], headlines: bool = False) -> Iterator[Item]:
    """An input that can't be read is an item too, with its error. With `headlines`, a title is enough."""
    for name in inputs:
        try:
            if names_table(name):
                yield from _table_items(name, headlines)
            else:
                yield Item(name, _request(name))
        except WinnowError as error:
            yield Item(name, error=error)


def count_items(inputs: Sequence[str]) -> int:
    """Reading a table takes a hundredth of the time that checking it does."""
    tables = [name for name in inputs if names_table(name) and Path(name).is_file()]
    return len(inputs) - len(tables) + sum(1 for _ in read_items(tables))


def _request(name: str) -> dict[str, str]:
    path = Path(name)
    if _ADDRESS.match(name):
        return {"url": name}
    if name == "-":
        data = sys.stdin.buffer.read(MAX_PAGE_BYTES + 1)
        refuse_above(MAX_PAGE_BYTES, len(data), "The input", "bytes")
        return _page_or_text("The input", data)
    if pages.is_page(path):
        return {"html": pages.read_page(path)}
    if path.is_dir():
        raise WinnowError("bad-file", f"{name} is a folder. Name the files in it, as in {path / '*.html'}")
    if not path.exists() and not pages.is_text(path):
        raise WinnowError(
            "missing-file", f"There is no file {name}. If it is an address, start it with https://"
        )
    if pages.is_text(path) or not suffix(path):
        return _page_or_text(name, pages.read_bytes(path))
    kinds = ", ".join((".html", ".mhtml", ".txt", *TABLE_SUFFIXES))
    raise WinnowError("bad-file", f"Winnow can't read {suffix(path)} files. Save {name} as one of {kinds}.")


def _page_or_text(name: str, data: bytes) -> dict[str, str]:
    text = pages.decode_text(data)
    if _MARKUP.match(text):
        return {"html": pages.decode_page(data)}
    if not text.strip():
        raise WinnowError("empty", f"{name} is empty. Give a page's HTML or an article's text.")
    if _is_list(text):
        remedy = "Name a .csv or .jsonl file with a `text` or `url` column, or give the addresses themselves."
        raise WinnowError(
            "bad-file", f"{name} holds a table or a list of addresses, not an article. {remedy}"
        )
    return asdict(Article.written(text))


def _is_list(text: str) -> bool:
    """Whether it opens as JSON Lines or a table does, or holds nothing but addresses."""
    first = text.lstrip().partition("\n")[0]
    names = {name.strip('" \r').lower() for name in re.split("[,;\t]", first)}
    is_header = len(names) > 1 and not names.isdisjoint(TEXT + URL)
    return is_header or first.startswith('{"') or all(map(_ADDRESS.match, text.split()))


def _table_items(name: str, headlines: bool) -> Iterator[Item]:
    row = None
    for row in read_table(Path(name), COLUMNS):
        given = row.get("id")
        row_id = given if isinstance(given, str | int) and given != "" else f"{name}:{row.line}"
        try:
            item = Item(row_id, _row_request(row, headlines), None, row.cells)
        except WinnowError as error:
            item = Item(row_id, {}, error, row.cells)
        yield item
    if row is None:
        raise WinnowError("empty-file", f"{name} has no rows. Add a row for each article.")


def _row_request(row: Row, headlines: bool) -> dict[str, str]:
    if row.error:
        raise row.error
    if not isinstance(row.get(*TEXT), str | None):
        raise bad_row(row.line, f"has something other than text in `{row.column(*TEXT)}`. Give a string.")
    request = {"text": row.text(*TEXT), "title": row.text(*TITLE), "url": row.text(*URL)}
    if not request["text"]:
        request["html"] = row.text("html")
    request = {key: value for key, value in request.items() if value}
    if headlines and "title" in request:
        request = {"text": request["title"]} | request
    if request.keys() <= {"title"}:
        raise bad_row(row.line, "has neither a `text` nor a `url`. Fill in one of them.")
    return request
