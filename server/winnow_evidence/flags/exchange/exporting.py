"""Exports by name."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import BinaryIO, Literal, NamedTuple

from pydantic import BaseModel, Field

from winnow_evidence.flags.exchange import claim_review, json_lines, table
from winnow_evidence.flags.flag import Flag
from winnow_evidence.flags.search import Filter
from winnow_evidence.flags.store import FlagStore

DAMAGED = "damaged in flags.sqlite"


class Format(NamedTuple):
    write: Callable[[Iterable[Flag], bool], Iterator[str]]
    suffix: str
    media_type: str
    unfit: Callable[[Flag], str | None] = lambda flag: None


FORMATS = {
    "jsonl": Format(json_lines.write, ".jsonl", "application/x-ndjson"),
    "csv": Format(table.write, ".csv", "text/csv"),
    "claimreview": Format(claim_review.write, ".json", "application/ld+json", claim_review.unfinished),
}


class Export(Filter, extra="forbid"):  # A mistyped `notes` must not let the notes out.
    format: Literal["jsonl", "csv", "claimreview"]
    notes: bool = True


class LeftOut(BaseModel):
    reason: str = Field(description="Reads on from the count: `3 not rated`")
    count: int


class ExportContents(BaseModel):
    included: int
    left_out: list[LeftOut]

    @property
    def omissions(self) -> str:
        reasons = ", ".join(f"{each.count:,} {each.reason}" for each in self.left_out)
        return reasons and f"Left out: {reasons}. "


Tally = Counter[str | None]  # Flags by why they were left out, and under None those that were not.


def export(store: FlagStore, query: Export, tally: Tally | None = None) -> Iterator[bytes]:
    """The file's content, made as it is read."""
    store.user()  # A file that can't be read says so now, before anything is sent.
    flags = _fitting(store, query, Counter() if tally is None else tally)
    return map(str.encode, FORMATS[query.format].write(flags, query.notes))


def write(store: FlagStore, query: Export, file: BinaryIO) -> ExportContents:
    tally: Tally = Counter()
    file.writelines(export(store, query, tally))
    return _contents(tally)


def preview(store: FlagStore, query: Export) -> ExportContents:
    tally: Tally = Counter()
    for _ in _fitting(store, query, tally):
        pass
    return _contents(tally)


def _fitting(store: FlagStore, query: Export, tally: Tally) -> Iterator[Flag]:
    for flag in store.each(query, damaged=lambda _: tally.update([DAMAGED])):
        reason = FORMATS[query.format].unfit(flag)
        tally[reason] += 1
        if not reason:
            yield flag


def _contents(tally: Tally) -> ExportContents:
    left_out = [LeftOut(reason=reason, count=count) for reason, count in tally.most_common() if reason]
    return ExportContents(included=tally[None], left_out=left_out)
