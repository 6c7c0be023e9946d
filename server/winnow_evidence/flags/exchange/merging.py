"""One flag from a file into the store."""

from sqlite3 import Connection
from typing import NamedTuple

from winnow.errors import WinnowError
from winnow_evidence.addresses import address_key
from winnow_evidence.flags import editing, history, records
from winnow_evidence.flags.answers import NEW_FLAG
from winnow_evidence.flags.editing import TableRow
from winnow_evidence.flags.exchange.report import ImportReport
from winnow_evidence.flags.flag import Author, Flag
from winnow_evidence.flags.matching import repeated


class Arrival(NamedTuple):
    """A flag with the history that it came with, if any, and the values that no history explains."""

    flag: Flag
    row: TableRow | None = None


def merge(db: Connection, arrival: Arrival, user: Author, report: ImportReport) -> None:
    theirs, row = arrival
    try:
        ours = records.find(db, theirs.id)
    except WinnowError:
        if theirs.imported and not theirs.history:
            raise
        ours = None  # A whole copy takes the place of a damaged record.
    if ours and address_key(ours.url) != address_key(theirs.url):
        raise WinnowError(
            "bad-row",
            f"Its id belongs to the flag on {ours.url or ours.heading:.100}. Remove the id to add it.",
        )
    flag = history.merged(ours, theirs) if ours else theirs
    if row:
        flag = editing.with_row(flag, row)
    if ours:
        report.compare(ours, flag)
    else:
        report.added += 1
        report.repeats += not flag.deleted and repeated(db, flag) is not None
    if not ours or dict(flag) != dict(ours):
        number = records.save(db, flag)
        db.executemany(
            "REPLACE INTO unseen SELECT ?, ?, number + 1 FROM revision",
            [(number, mark) for mark in _news(ours, flag, user)],
        )


def _news(ours: Flag | None, flag: Flag, user: Author) -> list[str]:
    """The marks of what colleagues did."""
    if not ours:
        return [] if flag.author.id == user.id or flag.deleted else [NEW_FLAG]
    known = {change.mark for change in ours.history}
    theirs = (step.change for step in history.steps(flag.history) if step.change.author.id != user.id)
    return [change.mark for change in theirs if change.mark not in known]
