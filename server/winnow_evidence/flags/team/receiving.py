"""Merging the new lines of one file in the team folder."""

import json
import os
from itertools import batched
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from winnow.errors import WinnowError
from winnow_evidence.flags import history, records
from winnow_evidence.flags.editing import Signature
from winnow_evidence.flags.exchange import json_lines
from winnow_evidence.flags.exchange.importing import BATCH, reported
from winnow_evidence.flags.exchange.merging import Arrival, merge
from winnow_evidence.flags.exchange.report import ImportReport
from winnow_evidence.flags.flag import Author, Flag
from winnow_evidence.flags.store import FlagStore
from winnow_evidence.flags.team import files
from winnow_evidence.flags.team.files import Bookmark
from winnow_evidence.flags.values import now


def receive(
    store: FlagStore, path: Path, state: os.stat_result, old: Bookmark, report: ImportReport
) -> Bookmark:
    """A file with a fault is read from the top next time, when it may have arrived whole."""
    mark = Bookmark(author=old.author) if old.problem else old.model_copy()
    mark.size, mark.modified = state.st_size, state.st_mtime_ns
    user, faults = store.user(), ImportReport()
    try:
        lines = files.new_lines(path, mark)
        for batch in batched(lines, BATCH, strict=False):
            with records.saving(store.database) as db:
                for line in batch:
                    mark.advance(line)
                    with reported(faults, f"Line {mark.lines}"):
                        flag = _take(db, line, user, report)
                        mark.author = (flag and _writer(flag, path, user)) or mark.author
    except OSError as error:
        faults.fail(f"It can't be read ({error.strerror}).")
        mark.size = -1
    if faults.failed:
        mark.problem = (
            f"{path.name}: {faults.problems[0]} Its other flags were merged, and it will be read again."
        )
    return mark


def _take(db: Connection, line: bytes, user: Author, report: ImportReport) -> Flag | None:
    """Only histories count. Every desk would sign a value that someone typed into a file."""
    if not line.strip():
        return None
    data = _parsed(line)
    if data.get("erased"):
        erased = json_lines.Erased.model_validate(data)
        ours = records.find(db, erased.id)
        flag = ours and history.with_changes(ours, erased.history)
    else:
        flag = json_lines.read(data, Signature(user, now())).flag
    if flag and (deletions := records.deletions_of_erased(db, flag.id)):
        flag = history.with_changes(flag, deletions)
        if flag.deleted:  # It stays erased, unless it has an edit that the eraser never saw.
            return None
    if flag:
        merge(db, Arrival(flag), user, report)
    return flag


def _parsed(line: bytes) -> dict[str, Any]:
    try:
        data = json.loads(line)
    except ValueError, RecursionError:
        data = None
    if not isinstance(data, dict):
        raise WinnowError("bad-row", "It is cut short or damaged, and may still be on its way.")
    return data


def _writer(flag: Flag, path: Path, user: Author) -> Author | None:
    """The colleague whose id is in the file's name, if the flag names them."""
    authors = [*(change.author for change in reversed(flag.history)), flag.author]
    return next((each for each in authors if each.id not in ("", user.id) and each.id in path.name), None)
