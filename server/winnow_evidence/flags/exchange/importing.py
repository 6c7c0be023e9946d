"""Merging a file into the store."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from sqlite3 import Connection

from pydantic import BaseModel, ValidationError

from winnow.errors import WinnowError
from winnow.files.streams import open_bytes, suffix
from winnow.files.tables import Row, read_table
from winnow.limits import MAX_ARCHIVE_BYTES, MAX_ARTICLE_CHARS, refuse_above
from winnow_evidence.addresses import address_key
from winnow_evidence.flags import history, records
from winnow_evidence.flags.exchange import claim_review, json_lines, table
from winnow_evidence.flags.flag import Author, Flag
from winnow_evidence.flags.matching import repeated
from winnow_evidence.flags.store import FlagStore
from winnow_evidence.flags.values import explain

BATCH = 250  # Small enough that someone flagging a page meanwhile hardly waits.
MOST_LISTED = 20
MAX_CHANGES = 5_000


class Report(BaseModel):
    """`repeats` count among the `added`, and `deleted` and `conflicts` among the `updated`.

    `problems` tells of the first that `failed`, and `ignored` names a table's columns that were not read.
    """

    added: int = 0
    updated: int = 0
    unchanged: int = 0
    repeats: int = 0
    deleted: int = 0
    conflicts: int = 0
    failed: int = 0
    problems: list[str] = []
    ignored: list[str] = []

    @property
    def summary(self) -> str:
        if self == Report():
            return "The file holds no flags."
        words = [f"{self.added:,} added, {self.updated:,} updated, {self.unchanged:,} already here."]
        if self.repeats:
            words.append(f"{self.repeats:,} on a page that the author had already flagged: both are kept.")
        if self.deleted:
            words.append(f"{self.deleted:,} now deleted, which can be undone.")
        if self.conflicts:
            words.append(
                f"{self.conflicts:,} with conflicting edits: the later shows, and the history has both."
            )
        if self.failed:
            words.append(f"{self.failed:,} could not be read.")
        if self.ignored:
            words.append(f"Ignored columns: {', '.join(self.ignored)}.")
        return " ".join(words)

    def fail(self, problem: str) -> None:
        self.failed += 1
        self.problems = [*self.problems, problem][:MOST_LISTED]

    def ignore(self, columns: list[str]) -> None:
        self.ignored = list(dict.fromkeys([*self.ignored, *columns]))[:MOST_LISTED]


def import_file(store: FlagStore, path: Path, progress: Callable[[Report], object] = id) -> Report:
    """A bad entry is reported and the rest go in. An import that was cut short can simply be run again."""
    report = Report()
    flags = _valid(_entries(path, store.user(), report), report)
    while batch := list(islice(flags, BATCH)):
        with store.database.write() as db:
            for place, flag in batch:
                _merge(db, place, flag, report)
        progress(report)
    return report


def _entries(
    path: Path, user: Author, report: Report
) -> Iterator[tuple[str, Callable[[], Flag] | WinnowError]]:
    if suffix(path) in (".json", ".jsonld"):
        for number, review in enumerate(_reviews(path), 1):
            yield f"Review {number}", partial(claim_review.read, review)
    else:
        for row in read_table(path, table.WANTED):
            yield row.line.words, row.error or partial(_from_row, row, user, report)


def _reviews(path: Path) -> list[object]:
    with open_bytes(path) as stream:
        data = stream.read(MAX_ARCHIVE_BYTES + 1)
    refuse_above(MAX_ARCHIVE_BYTES, len(data), str(path), "bytes", "Ask for an export as JSON Lines.")
    try:
        reviews = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise WinnowError(
            "bad-file", f"{path} is not one JSON document. If it has a flag on each line, name it .jsonl."
        ) from error
    return reviews if isinstance(reviews, list) else [reviews]


def _from_row(row: Row, user: Author, report: Report) -> Flag:
    if "history" in row.cells or str(row.cells.get("format")).startswith("winnow-flag"):
        return json_lines.read(row.cells)
    report.ignore(table.ignored(row))
    return table.read(row, user)


def _valid(
    entries: Iterator[tuple[str, Callable[[], Flag] | WinnowError]], report: Report
) -> Iterator[tuple[str, Flag]]:
    for place, read in entries:
        if isinstance(read, WinnowError):
            report.fail(read.message)
            continue
        try:
            yield place, _bounded(read())
        except ValidationError as error:
            report.fail(f"{place}: {explain(error)}.")
        except WinnowError as error:
            report.fail(f"{place}: {error.message.removeprefix(place).lstrip()}")


def _bounded(flag: Flag) -> Flag:
    for field, value in flag:
        if isinstance(value, str):
            refuse_above(MAX_ARTICLE_CHARS, len(value), f"Its {field}", "characters", "Shorten it.")
    refuse_above(MAX_CHANGES, len(flag.history), "Its history", "changes", "Shorten it.")
    return flag


def _merge(db: Connection, place: str, theirs: Flag, report: Report) -> None:
    ours = records.find(db, theirs.id)
    if ours and address_key(ours.url) != address_key(theirs.url):
        report.fail(f"{place}: its id belongs to the flag on {ours.url}. Remove the id to add it.")
        return
    flag = history.merged(ours, theirs)
    if not ours:
        report.added += 1
        report.repeats += not flag.deleted and repeated(db, flag) is not None
    elif dict(flag) == dict(ours):
        report.unchanged += 1
        return
    else:
        report.updated += 1
        report.deleted += flag.deleted and not ours.deleted
        report.conflicts += history.overruled(flag) > history.overruled(ours)
    records.save(db, flag)
