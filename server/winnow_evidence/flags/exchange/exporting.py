"""Exports by name."""

from collections.abc import Callable, Iterable, Iterator
from typing import BinaryIO, Literal, NamedTuple

from winnow_evidence.flags.exchange import claim_review, json_lines, table
from winnow_evidence.flags.flag import Flag
from winnow_evidence.flags.search import Filter
from winnow_evidence.flags.store import FlagStore


class Format(NamedTuple):
    write: Callable[[Iterable[Flag], bool], Iterator[str]]
    suffix: str
    media_type: str
    holds: Callable[[Flag], bool] = lambda flag: True


FORMATS = {
    "jsonl": Format(json_lines.write, ".jsonl", "application/x-ndjson"),
    "csv": Format(table.write, ".csv", "text/csv"),
    "claimreview": Format(claim_review.write, ".json", "application/ld+json", claim_review.holds),
}


class Export(Filter):
    format: Literal["jsonl", "csv", "claimreview"]
    notes: bool = True


def export(store: FlagStore, query: Export, note: Callable[[Flag], object] = id) -> Iterator[bytes]:
    """The file's content, made as it is read. `note` is told of each flag that goes in."""
    store.user()  # A file that can't be read says so now, before anything is sent.
    format = FORMATS[query.format]

    def flags() -> Iterator[Flag]:
        for flag in filter(format.holds, store.each(query)):
            note(flag)
            yield flag

    return map(str.encode, format.write(flags(), query.notes))


def write(store: FlagStore, query: Export, file: BinaryIO) -> int:
    """Export to an open file, and count the flags in it."""
    ids = []
    file.writelines(export(store, query, lambda flag: ids.append(flag.id)))
    return len(ids)
