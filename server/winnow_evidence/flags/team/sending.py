"""This desk's file in the team folder. It holds every flag, so any one file is enough to join from."""

from collections.abc import Iterator
from pathlib import Path
from sqlite3 import Connection
from uuid import UUID

from pydantic import BaseModel

from winnow_evidence.flags import records
from winnow_evidence.flags.exchange import json_lines
from winnow_evidence.flags.store import FlagStore
from winnow_evidence.flags.team import files
from winnow_evidence.flags.team.files import Bookmark

SPARE_LINES = 100


class Sent(BaseModel):
    revision: int
    notes: bool


def send(
    store: FlagStore, path: Path, notes: bool, mark: Bookmark | None, sent: Sent | None
) -> tuple[Bookmark, Sent]:
    """Changed flags go at the end. The file is written anew when it has words to lose, or has doubled."""
    with store.database.read() as db:
        current = Sent(revision=records.revision(db), notes=notes)
        if mark and sent == current:
            return mark, current
        if mark and sent and sent.notes == notes and not _is_stale(db, mark, sent):
            changed = db.execute("SELECT number FROM listing WHERE revision > ?", [sent.revision])
            flags = records.readable(db, [number for (number,) in changed])
            files.append(path, json_lines.write(flags, notes), mark)
            return mark, current
        return files.rewrite(path, _everything(db, notes), mark), current


def _is_stale(db: Connection, mark: Bookmark, sent: Sent) -> bool:
    flags, erased, last_erased = db.execute(
        "SELECT (SELECT count(*) FROM listing), count(*), coalesce(max(revision), 0) FROM erased"
    ).fetchone()
    return bool(last_erased > sent.revision or mark.lines > 2 * flags + erased + SPARE_LINES)


def _everything(db: Connection, notes: bool) -> Iterator[str]:
    numbers = [number for (number,) in db.execute("SELECT number FROM records ORDER BY id")]
    yield from json_lines.write(records.readable(db, numbers), notes)
    for id in [UUID(id) for (id,) in db.execute("SELECT id FROM erased ORDER BY id")]:
        erased = json_lines.Erased(id=id, history=records.deletions_of_erased(db, id))
        yield json_lines.line_of(erased.model_dump(mode="json"))
