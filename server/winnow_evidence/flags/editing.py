"""Turning what a person typed, or brought in from a table, into signed changes."""

from collections.abc import Mapping
from itertools import takewhile
from typing import Any, NamedTuple

from winnow_evidence.flags.flag import BLANK, Author, Change, Flag, milliseconds
from winnow_evidence.flags.history import LISTS, TEXTS, steps, with_changes

LEADS = "leads"  # The sheet of any table that Winnow did not export.


class Signature(NamedTuple):
    author: Author
    at: str


class TableRow(NamedTuple):
    """Values that come with no history. `overtyped` has the exported value of each that was changed since."""

    sheet: str
    values: Mapping[str, Any]
    overtyped: Mapping[str, Any]
    signature: Signature


class Unsigned(NamedTuple):
    """A `Change` before it has an author."""

    before: Any
    after: Any
    sheet: str | None = None
    corrects: bool = False


def edited(flag: Flag, after: Mapping[str, Any], before: Mapping[str, Any], signature: Signature) -> Flag:
    """`before` holds the values that the editor started from, if the flag may have moved on since."""
    start = {field: before.get(field, getattr(flag, field)) for field in BLANK}
    edits = {
        field: Unsigned(start[field], value)
        for field, value in after.items()
        if field != "deleted" and value not in (start[field], getattr(flag, field))
    }
    if "status" not in after:
        edits |= _status_after(flag, edits)
    # An edit leaves a deleted flag so, unless its author didn't know of the deletion.
    deleted = after.get("deleted", flag.deleted and start["deleted"])
    if ("deleted" in after and deleted != flag.deleted) or (deleted and edits):
        edits["deleted"] = Unsigned(flag.deleted, deleted)
    return _signed(flag, edits, signature)


def with_row(flag: Flag, row: TableRow) -> Flag:
    """The flag with whatever is new in the row."""
    sheet, values, overtyped, signature = row
    said, edits = said_by(flag, sheet, signature.author), {}
    for field, value in values.items():
        held = values_held(flag, field)
        # Two sheets of leads may name one page, so a note in one is no correction of a note in the other.
        only_adds = sheet == LEADS and field in (*TEXTS, *LISTS)
        if field in said and not only_adds:
            if value != said[field]:
                edits[field] = Unsigned(said[field], value, sheet, corrects=True)
        elif field in overtyped:
            edits[field] = Unsigned(overtyped[field], value, sheet, corrects=True)
        elif value not in held:
            edits[field] = Unsigned(_likely_start(flag, field, value, held), value, sheet)
    status_given = "status" in edits or ("status" in values and not flag.history and not overtyped)
    if not status_given:
        edits |= _status_after(flag, edits)
    if flag.deleted and edits:
        edits["deleted"] = Unsigned(True, True)
    return _signed(flag, edits, signature)


def said_by(flag: Flag, sheet: str, importer: Author | None = None) -> dict[str, Any]:
    """What each of a table's cells held when this person, or anyone, last imported it."""
    changes = (change for change in flag.history if change.sheet == sheet)
    return {
        change.field: change.after for change in changes if not importer or change.author.id == importer.id
    }


def values_held(flag: Flag, field: str) -> list[Any]:
    changes = [change for change in flag.history if change.field == field]
    return [BLANK[field], *(change.after for change in changes), *(step.left for step in steps(changes))]


def named(flag: Flag, user: Author) -> Flag:
    """The flag with the user's name on whatever they did before giving one."""

    def name(author: Author) -> Author:
        return user if author == Author(id=user.id) else author

    history = [change.model_copy(update={"author": name(change.author)}) for change in flag.history]
    return flag.model_copy(update={"author": name(flag.author), "history": history})


def _status_after(flag: Flag, edits: Mapping[str, Unsigned]) -> dict[str, Unsigned]:
    """A rating takes a flag out of the queue, and losing it puts the flag back. Work in progress stays so."""
    if not (rating := edits.get("rating")):
        return {}
    old, new = ("to-check", "done") if rating.after else ("done", "to-check")
    # It is no value of the table's status column, so it has a sheet of its own.
    sheet = rating.sheet and f"{rating.sheet} {rating.after}"
    return {"status": Unsigned(old, new, sheet, corrects=bool(sheet))} if flag.status == old else {}


def _likely_start(flag: Flag, field: str, value: Any, held: list[Any]) -> Any:
    """What a cell's writer started from, such that the cell takes nothing away and doubles nothing."""
    if field in LISTS:
        return []
    if field in TEXTS:
        return max((text if text in value else _shared_opening(text, value) for text in held), key=len)
    return getattr(flag, field)


def _shared_opening(one: str, other: str) -> str:
    pairs = zip(one.split("\n"), other.split("\n"), strict=False)
    return "\n".join(line for line, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))


def _signed(flag: Flag, edits: Mapping[str, Unsigned], signature: Signature) -> Flag:
    """The changes come after all others in the history, whatever the clocks say."""
    if not edits:
        return flag
    lag = max(0, flag.history[-1].turn + 1 - milliseconds(signature.at)) if flag.history else 0
    changes = [
        Change.model_validate({**signature._asdict(), **edit._asdict(), "field": field, "lag": lag})
        for field, edit in edits.items()
    ]
    for change in changes:
        if change.deletes:
            change.saw = [seen.mark for seen in (*flag.history, *changes)]
    return with_changes(flag, changes)
