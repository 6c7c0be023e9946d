"""An installation's flags."""

from collections.abc import Iterator
from pathlib import Path
from sqlite3 import Connection
from uuid import UUID

from winnow.errors import WinnowError
from winnow_evidence.database import Database
from winnow_evidence.flags import history, records, search
from winnow_evidence.flags.entries import Edit, Identity
from winnow_evidence.flags.flag import Author, Capture, Finding, Flag
from winnow_evidence.flags.migrations import MIGRATIONS
from winnow_evidence.flags.values import now


class FlagStore:
    """A change is on disk by the time its method returns."""

    def __init__(self, home: Path) -> None:
        self.database = Database(home / "flags.sqlite", "flags", MIGRATIONS)

    def user(self) -> Author:
        with self.database.read() as db:
            return records.user(db)

    def identify(self, identity: Identity) -> Author:
        """Name the user. Work done under an earlier name keeps it; work done under none gets this one."""
        with self.database.write() as db:
            unnamed = records.user(db)
            db.execute(
                "UPDATE identity SET name = ?, organisation = ?", [identity.name, identity.organisation]
            )
            user = records.user(db)
            if not unnamed.name:
                touched = db.execute(
                    "SELECT number FROM records WHERE instr(record, ?)", [user.id]
                ).fetchall()
                for (number,) in touched:
                    records.save(db, history.signed(records.load(db, number), user))
            return user

    def add(self, id: UUID, capture: Capture, finding: Finding) -> Flag:
        values = finding.stated()
        with self.database.write() as db:
            user, moment = records.user(db), now()
            if flag := records.find(db, id):
                flag = _resent(flag, capture, values, user)
            else:
                blank = Flag(id=id, author=user, created=moment, updated=moment, **dict(capture))
                flag = history.edited(blank, values, user, {}, moment)
            records.save(db, flag)
            return flag

    def whole_id(self, start: str) -> UUID:
        with self.database.read() as db:
            ids = db.execute(
                "SELECT id FROM records WHERE instr(id, ?) = 1 LIMIT 2", [ascii(start)[1:-1]]
            ).fetchall()
        if len(ids) != 1:
            found = "More than one flag" if ids else "No flag"
            raise WinnowError(
                "not-found", f"{found} has an id that starts with {start}. See `winnow flags list --json`."
            )
        return UUID(ids[0][0])

    def get(self, id: UUID) -> Flag:
        with self.database.read() as db:
            return _existing(db, id)

    def edit(self, id: UUID, edit: Edit) -> Flag:
        with self.database.write() as db:
            flag = history.edited(_existing(db, id), edit.stated(), records.user(db), edit.before.stated())
            records.save(db, flag)
            return flag

    def erase(self, id: UUID) -> None:
        with self.database.write() as db:
            if not _existing(db, id).deleted:
                raise WinnowError("flag-not-deleted", "Only a deleted flag can be erased. Delete it first.")
            db.execute("DELETE FROM records WHERE id = ?", [str(id)])

    def page(self, query: search.Page) -> tuple[list[Flag], int]:
        """Some of the flags that match, without their texts, and how many match in all."""
        with self.database.read() as db:
            numbers = search.numbers(db, query)
            shown = numbers[query.offset : query.offset + query.limit]
            return [records.load(db, number, text=False) for number in shown], len(numbers)

    def each(self, query: search.Filter) -> Iterator[Flag]:
        with self.database.read() as db:
            for number in search.numbers(db, query):
                yield records.load(db, number)

    def counts(self) -> search.Counts:
        with self.database.read() as db:
            return search.counts(db)


def _existing(db: Connection, id: UUID) -> Flag:
    if flag := records.find(db, id):
        return flag
    raise WinnowError("not-found", "There is no such flag. It may have been erased.")


def _resent(flag: Flag, capture: Capture, values: dict[str, object], user: Author) -> Flag:
    """The sender missed the confirmation. Keep what they typed since, and undo no edit made meanwhile."""
    if flag.url != capture.url:
        raise WinnowError("flag-clash", f"This id belongs to the flag on {flag.url}. Send a new id, or none.")
    sent = {change.field: change.after for change in flag.history if change.at == flag.created}
    return history.edited(flag, values, user, Finding().model_dump() | sent)
