"""Exports by name."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple

from winnow.errors import WinnowError
from winnow_server.evidence.flags.exchange import claim_review, json_lines, table
from winnow_server.evidence.flags.flag import Flag
from winnow_server.evidence.flags.search import Filter
from winnow_server.evidence.flags.store import FlagStore


class Format(NamedTuple):
    write: Callable[[Iterable[Flag], bool], Iterator[str]]
    suffix: str
    media_type: str


FORMATS = {
    "jsonl": Format(json_lines.write, ".jsonl", "application/x-ndjson"),
    "csv": Format(table.write, ".csv", "text/csv"),
    "claimreview": Format(claim_review.write, ".json", "application/ld+json"),
}


class Export(Filter):
    format: Literal["jsonl", "csv", "claimreview"]
    notes: bool = True


def export(store: FlagStore, query: Export) -> Iterator[bytes]:
    store.user()  # A file that can't be read says so now, before anything is sent.
    return map(str.encode, FORMATS[query.format].write(store.each(query), query.notes))


def save(chunks: Iterable[bytes], path: Path) -> None:
    """Exports serve as backups, so an earlier one is replaced only by a whole one. Notes stay private."""
    if path.exists() and not path.is_file():
        raise WinnowError("bad-file", f"{path} is not an ordinary file. Name one, or leave out --out.")
    with TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            file.writelines(chunks)
        draft.replace(path)
