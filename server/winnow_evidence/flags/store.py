"""An installation's flags."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple
from uuid import UUID

from winnow.errors import WinnowError
from winnow.terminal import command_name
from winnow_evidence.database import Database
from winnow_evidence.flags import answers, editing, history, records, search
from winnow_evidence.flags.editing import Signature
from winnow_evidence.flags.entries import Edit, Identity
from winnow_evidence.flags.flag import BLANK, Author, Capture, Casework, Flag
from winnow_evidence.flags.migrations import MIGRATIONS
from winnow_evidence.flags.screen import Screen
from winnow_evidence.flags.values import in_words, now


class FinishedClaim(NamedTuple):
    """The public side of a finished check. `rating` is in words, and `date` is the day it was given."""

    id: str
    claim: str
    rating: str
    claimant: str
    checker: str
    date: str
    review_url: str


class FlagStore:
    """A change is on disk by the time its method returns."""

    def __init__(self, home: Path) -> None:
        self.database = Database(home / "flags.sqlite", "flags", MIGRATIONS)
        self._screened: tuple[object, Screen] = (None, Screen())

    def screen(self) -> Screen | None:
        """It follows what any process writes. None while there is no file."""
        stamp, (screened_at, screen) = self.database.stamp(), self._screened
        if stamp is None:
            return None
        if stamp != screened_at:
            with self.database.read() as db:
                if records.edition(db) != screen.edition:
                    screen = screen.renewed(db)
            self._screened = stamp, screen
        return screen

    def edition(self) -> records.Edition | None:
        screen = self.screen()
        return screen.edition if screen else None

    def user(self) -> Author:
        with self.database.read() as db:
            return records.user(db)

    def identify(self, identity: Identity) -> Author:
        """Name the user. Work done under an earlier name keeps it; work done under none gets this one."""
        with records.saving(self.database) as db:
            unnamed = records.user(db)
            db.execute(
                "UPDATE identity SET name = ?, organisation = ?", [identity.name, identity.organisation]
            )
            user = records.user(db)
            if not unnamed.name:
                touched = db.execute("SELECT number FROM records WHERE instr(record, ?)", [user.id])
                for flag in records.readable(db, [number for (number,) in touched]):
                    records.save(db, editing.named(flag, user))
            return user

    def add(self, id: UUID, capture: Capture, casework: Casework, created: str | None = None) -> Flag:
        """`created` is for a flag that had to wait, such as a draft made while the server was down."""
        values = casework.stated()
        with records.saving(self.database) as db:
            user, moment = records.user(db), now()
            if flag := records.find(db, id):
                flag = _resent(flag, capture, values, Signature(user, moment))
            else:
                moment = min(moment, created or moment)
                blank = Flag(id=id, author=user, created=moment, updated=moment, **dict(capture))
                flag = editing.edited(blank, values, {}, Signature(user, moment))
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
                "not-found",
                f"{found} has an id that starts with {start}. See `{command_name()} flags list --json`.",
            )
        return UUID(ids[0][0])

    def get(self, id: UUID) -> Flag:
        with self.database.read() as db:
            return _existing(db, id)

    def edit(self, id: UUID, edit: Edit) -> Flag:
        with records.saving(self.database) as db:
            signature = Signature(records.user(db), now())
            flag = editing.edited(_existing(db, id), edit.stated(), edit.before.stated(), signature)
            records.save(db, flag)
            return flag

    def erase(self, id: UUID) -> None:
        with records.saving(self.database) as db:
            flag = _existing(db, id)
            if not flag.deleted:
                raise WinnowError("flag-not-deleted", "Only a deleted flag can be erased. Delete it first.")
            records.erase(db, flag)
        self.database.scrub()

    def page(self, query: search.Slice) -> tuple[list[Flag], int]:
        """Some of the flags that match, without their texts, and how many match in all."""
        with self.database.read() as db:
            numbers = search.numbers(db, query)
            shown = numbers[query.offset : query.offset + query.limit]
            return list(records.readable(db, shown, text=False)), len(numbers)

    def each(
        self,
        query: search.Filter,
        *,
        text: bool = True,
        damaged: Callable[[int], object] = lambda number: None,
    ) -> Iterator[Flag]:
        with self.database.read() as db:
            yield from records.readable(db, search.numbers(db, query), text=text, damaged=damaged)

    def counts(self) -> search.Counts:
        with self.database.read() as db:
            return search.counts(db)

    def listed(self, flags: list[Flag], *, whole: bool = False) -> list[dict[str, Any]]:
        """Each as a `ListedFlag` or a `WholeFlag`, in JSON data."""
        marks: dict[str, set[str]] = {str(flag.id): set() for flag in flags}
        with self.database.read() as db:
            user = records.user(db)
            for id, mark in db.execute(
                "SELECT id, mark FROM records CROSS JOIN unseen USING (number)"
                " WHERE id IN (SELECT value FROM json_each(?))",
                [json.dumps(list(marks))],
            ):
                marks[id].add(mark)
        kind = answers.WholeFlag if whole else answers.ListedFlag
        return [
            kind.of(flag, user, unseen=answers.unseen(flag, marks[str(flag.id)])).model_dump(mode="json")
            for flag in flags
        ]

    def mark_seen(self, ids: list[UUID] | None = None, revision: int | None = None) -> None:
        """Of these flags or of all. What came after `revision` stays unseen."""
        with self.database.write() as db:
            db.execute(
                "DELETE FROM unseen WHERE (:revision IS NULL OR revision <= :revision) AND (:ids IS NULL"
                " OR number IN (SELECT number FROM records WHERE id IN (SELECT value FROM json_each(:ids))))",
                {"revision": revision, "ids": None if ids is None else json.dumps(list(map(str, ids)))},
            )

    def finished_claims(self) -> list[FinishedClaim]:
        with self.database.read() as db:
            rows = db.execute(
                "SELECT number FROM listing WHERE deleted = 0 AND status = 'done' AND rating != 'none'"
                " AND has_claim"
            )
            return [
                FinishedClaim(
                    str(flag.id),
                    flag.claim or flag.passage,
                    in_words(flag.rating),
                    flag.claimant,
                    str(rated.author),
                    rated.at[:10],
                    flag.review_url,
                )
                for flag in records.readable(db, (number for (number,) in rows), text=False)
                if (rated := history.rated(flag))
            ]


def _existing(db: Connection, id: UUID) -> Flag:
    if flag := records.find(db, id):
        return flag
    raise WinnowError("not-found", "There is no such flag. It may have been erased.")


def _resent(flag: Flag, capture: Capture, values: dict[str, object], signature: Signature) -> Flag:
    """The sender missed the confirmation. Keep what they typed since, and undo no edit made meanwhile."""
    if flag.url != capture.url:
        raise WinnowError(
            "flag-clash",
            f"This id belongs to the flag on {flag.url or flag.heading:.100}. Send a new id, or none.",
        )
    sent = {
        change.field: change.after for change in flag.history if change.at == flag.created and not change.lag
    }
    return editing.edited(flag, values, BLANK | sent, signature)
