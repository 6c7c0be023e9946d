"""One item for each address, page, text or table row that a command was given."""

import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from winnow.errors import WinnowError
from winnow.files import pages
from winnow.files.columns import TEXT, TITLE, URL
from winnow.files.fields import Cells, Field, Table, TableNotes, is_prose
from winnow.files.links import web_address
from winnow.files.rows import bad_row, column_key
from winnow.files.streams import suffix
from winnow.files.tables import TABLE_SUFFIXES, is_table
from winnow.files.texts import without_markup, written_article
from winnow.limits import MAX_PAGE_BYTES, refuse_above

Clean = Callable[[str], str]

FIELDS = {
    "text": Field(TEXT, is_prose),
    "html": Field(["html"]),
    "url": Field(URL, web_address),
    "title": Field(TITLE),
    "id": Field(["id"]),
}

_COLUMN_KEYS = {column_key(name) for each in FIELDS.values() for name in each.names}
_SCHEME = re.compile(r"https?://", re.IGNORECASE)
_MARKUP = re.compile(r"\s*<(!doctype|!--|\?xml|html|head|meta|title|body|article|div|p|h1)\b", re.IGNORECASE)
_WHOLE_PAGE = re.compile(r"\s*<(!doctype|html)\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Item:
    """`request` holds the arguments of `Checker.check`. With only a `url`, the page is yet to be fetched."""

    id: str | int
    request: dict[str, Any] = field(default_factory=dict)
    error: WinnowError | None = None
    cells: dict[str, Any] = field(default_factory=dict)

    @property
    def needs_fetching(self) -> bool:
        return "url" in self.request and not self.request.keys() & {"text", "html"}

    @property
    def size(self) -> int:
        return sum(
            len(value) for value in (*self.request.values(), *self.cells.values()) if isinstance(value, str)
        )


def address_named(name: str) -> str | None:
    """The address that an input is. A name without a scheme is a file's, if there is or should be one."""
    if _SCHEME.match(name):
        return name
    host, slash, _ = name.partition("/")
    is_files_name = not slash and name.lower().endswith((".md", ".zip"))  # These end domains too.
    return None if is_files_name or os.path.lexists(host) else web_address(host) and web_address(name)


def names_table(name: str) -> bool:
    return is_table(Path(name)) and not address_named(name)


def read_items(
    inputs: Sequence[str], headlines: bool = False, noted: Callable[[str, TableNotes], None] | None = None
) -> Iterator[Item]:
    """An input that can't be read is an item too, with its error. With `headlines`, a title is enough.

    `noted` is given each table's name and notes, once it has been read.
    """
    for name in inputs:
        try:
            if names_table(name):
                table = Table(Path(name), FIELDS)
                yield from _table_items(name, table, headlines)
                if noted:
                    noted(name, table.notes)
            else:
                yield Item(name, _request(name))
        except WinnowError as error:
            yield Item(name, error=error)


def count_items(inputs: Sequence[str]) -> int:
    """Reading a table takes a small part of the time that checking it does."""
    tables = [name for name in inputs if names_table(name)]
    return len(inputs) - len(tables) + sum(1 for _ in read_items(tables))


def _request(name: str) -> dict[str, str]:
    path = Path(name)
    if address := address_named(name):
        return {"url": address}
    if name == "-":
        data = sys.stdin.buffer.read(MAX_PAGE_BYTES + 1)
        refuse_above(MAX_PAGE_BYTES, len(data), "The input", "bytes")
        return _page_or_text("The input", data)
    if path.is_dir():
        raise WinnowError("bad-file", f"{name} is a folder. Name the files in it, as in {path / '*.html'}")
    if pages.is_page(path):
        return {"html": pages.read_page(path)}
    if not path.exists() and not pages.is_text(path):
        raise WinnowError(
            "missing-file", f"There is no file {name}. If it is an address, start it with https://"
        )
    if pages.is_text(path) or not suffix(path):
        return _page_or_text(name, pages.read_bytes(path), suffix(path) in (".md", ".markdown"))
    kinds = ", ".join((".html", ".mhtml", ".txt", *TABLE_SUFFIXES))
    raise WinnowError("bad-file", f"Winnow can't read {suffix(path)} files. Save {name} as one of {kinds}.")


def _page_or_text(name: str, data: bytes, markdown: bool = False) -> dict[str, str]:
    pages.refuse_unless_text(name, data)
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
    return asdict(written_article(text, markdown))


def _is_list(text: str) -> bool:
    """Whether it opens as JSON Lines or a table does, or holds nothing but addresses."""
    first = text.lstrip().partition("\n")[0]
    known = sum(column_key(name) in _COLUMN_KEYS for name in re.split("[,;\t]", first))
    # A headline may hold one such word, but it has a space after each comma.
    is_header = known > 1 or (known == 1 and bool(re.search(r"[,;\t][^\s\d]", first)))
    return is_header or first.startswith('{"') or all(map(web_address, text.split()))


def _table_items(name: str, table: Table, headlines: bool) -> Iterator[Item]:
    item = None
    for cells in table:
        yield (item := row_item(cells, f"{name}:{cells.row.line}", headlines))
    if item is None:
        raise WinnowError("empty-file", f"{name} has no rows. Add a row for each article.")


def row_item(cells: Cells, place: str | int, headlines: bool, clean: Clean = without_markup) -> Item:
    """`place` is the id of a row that has none."""
    given = cells.row.cells.get(cells.columns.get("id", ""))
    row_id = given if isinstance(given, str | int) and given != "" else place
    try:
        return Item(row_id, _row_request(cells, headlines, clean), None, cells.row.cells)
    except WinnowError as error:
        return Item(row_id, {}, error, cells.row.cells)


def _row_request(cells: Cells, headlines: bool, clean: Clean) -> dict[str, str]:
    row, text_column = cells.row, cells.columns.get("text", "")
    if row.error:
        raise row.error
    if not isinstance(row.cells.get(text_column), str | None):
        raise bad_row(row.line, f"has something other than text in `{text_column}`. Give a string.")
    text, title = cells.text("text"), clean(cells.text("title"))
    if not text or _WHOLE_PAGE.match(text):
        content = {"html": text or cells.text("html")}
    else:
        content = {"text": clean(text)}
    given = content | {"title": title, "url": cells.address("url") or cells.link("title")}
    request = {key: value for key, value in given.items() if value}
    if headlines and title and "html" not in request:
        request = {"text": title} | request
    if request.keys() <= {"title"}:
        if wrong := cells.text("url"):
            raise WinnowError(
                "bad-url", f"{wrong:.80} is not a web address. Give one that starts with https://"
            )
        raise bad_row(row.line, "has neither a `text` nor a `url`. Fill in one of them.")
    return request
