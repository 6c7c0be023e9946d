"""Merging a file into the store."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import batched
from pathlib import Path

from pydantic import ValidationError

from winnow.errors import WinnowError
from winnow.files.streams import open_bytes, suffix
from winnow.limits import MAX_ARCHIVE_BYTES, refuse_above
from winnow_evidence.flags import records
from winnow_evidence.flags.editing import Signature
from winnow_evidence.flags.exchange import claim_review, json_lines, table
from winnow_evidence.flags.exchange.merging import Arrival, merge
from winnow_evidence.flags.exchange.placing import Placing
from winnow_evidence.flags.exchange.report import MOST_PROBLEMS, ImportReport
from winnow_evidence.flags.exchange.table import Lead
from winnow_evidence.flags.store import FlagStore
from winnow_evidence.flags.values import explain, now

BATCH = 1_000  # Small enough that someone flagging a page meanwhile hardly waits.

Entry = tuple[str, Arrival | Lead]  # With its place in the file.


def import_file(
    store: FlagStore, path: Path, progress: Callable[[ImportReport], object] = lambda report: None
) -> ImportReport:
    """A bad entry is reported and the rest go in. An import that was cut short can simply be run again."""
    report, signature, placing = ImportReport(), Signature(store.user(), now()), Placing()

    def take(entries: Iterator[Entry], *, last_call: bool) -> list[Entry]:
        """Give back the entries that must wait."""
        waiting: list[Entry] = []
        for batch in batched(entries, BATCH, strict=False):
            with records.saving(store.database) as db:
                leads = [entry for _, entry in batch if isinstance(entry, Lead)]
                placing.reserve(db, leads, last_call=last_call)
                for place, entry in batch:
                    with reported(report, place):
                        if isinstance(entry, Arrival):
                            merge(db, entry, signature.author, report)
                        elif arrival := placing.arrival(db, entry, signature, last_call=last_call):
                            merge(db, arrival, signature.author, report)
                        else:
                            waiting.append((place, entry))
            progress(report)
        return waiting

    is_json = suffix(path) in (".json", ".jsonld")
    waiting = take(_reviews(path, report) if is_json else _rows(path, signature, report), last_call=False)
    take(iter(waiting), last_call=True)
    return report


@contextmanager
def reported(report: ImportReport, place: str) -> Iterator[None]:
    """A fault in the block costs only the entry at `place`."""
    try:
        yield
    except ValidationError as error:
        report.fail(f"{place}: {explain(error)}.")
    except WinnowError as error:
        report.fail(error.message if error.message.startswith(place) else f"{place}: {error.message}")


def _rows(path: Path, signature: Signature, report: ImportReport) -> Iterator[Entry]:
    rows, has_leads = table.table_of(path), False
    for cells in rows:
        row = cells.row
        with reported(report, row.line.words):
            if row.error:
                raise row.error
            if not json_lines.is_export(row.cells):
                has_leads = True
                yield row.line.words, table.read(cells, signature)
            elif not row.cells.get("erased"):
                yield row.line.words, json_lines.read(row.cells, signature)
    if has_leads:
        notes = rows.notes
        report.columns = {field: column for column, field in notes.taken.items()}
        report.ignored = [column for column in notes.ignored if column not in notes.taken][:MOST_PROBLEMS]
        report.left_out = notes.left_out.total() + notes.more_left_out
        report.remarks = notes.values()


def _reviews(path: Path, report: ImportReport) -> Iterator[Entry]:
    with open_bytes(path) as stream:
        data = stream.read(MAX_ARCHIVE_BYTES + 1)
    refuse_above(MAX_ARCHIVE_BYTES, len(data), str(path), "bytes", "Ask for an export as JSON Lines.")
    try:
        reviews = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise WinnowError(
            "bad-file", f"{path} is not one JSON document. If it has a flag on each line, name it .jsonl."
        ) from error
    for number, review in enumerate(reviews if isinstance(reviews, list) else [reviews], 1):
        with reported(report, f"Review {number}"):
            yield f"Review {number}", claim_review.read(review)
