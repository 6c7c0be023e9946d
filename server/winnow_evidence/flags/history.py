"""A flag's history is a set of changes, and its finding is what they add up to.

Merging two copies is therefore a union: its result doesn't depend on order, and repeating it does nothing.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from winnow_evidence.flags.flag import BLANK, Author, Capture, Change, Flag
from winnow_evidence.flags.values import just_after, now

_COMBINED = ("note", "sources", "tags")


def edited(flag: Flag, after: dict[str, Any], author: Author, before: dict[str, Any], at: str = "") -> Flag:
    """`before` holds the values that the editor started from, if the flag may have moved on since."""
    signature: dict[str, Any] = {"at": at or now(after=flag.updated), "author": author}
    start = {field: getattr(flag, field) for field in BLANK} | before
    new = {
        field: value
        for field, value in after.items()
        if field != "deleted" and value not in (start[field], getattr(flag, field))
    }
    if "rating" in new and "status" not in after:
        # A rating takes a flag out of the queue, and losing it puts the flag back. Work in progress stays so.
        old, status = ("to-check", "done") if new["rating"] else ("done", "to-check")
        if flag.status == old:
            start["status"], new["status"] = old, status
    changes = [
        Change.model_validate({**signature, "field": field, "before": start[field], "after": value})
        for field, value in new.items()
    ]
    flag = _with_history(flag, [*flag.history, *changes])
    deleted = after.get("deleted", flag.deleted)
    if deleted == flag.deleted:
        return flag
    seen = _edits(flag.history)
    deletion = Change(**signature, field="deleted", before=flag.deleted, after=deleted, seen=seen)
    return _with_history(flag, [*flag.history, deletion])


def merged(ours: Flag | None, theirs: Flag) -> Flag:
    """Our copy of a flag, if we have one, with everything that theirs adds."""
    base = ours or theirs
    gaps = {field: getattr(theirs, field) for field in Capture.model_fields if not getattr(base, field)}
    gaps.pop("passage", None)  # No passage means the whole page.
    named_better = theirs.author.id and theirs.author != base.author
    if named_better and (not base.author.id or base.author == Author(id=theirs.author.id)):
        gaps |= {"author": theirs.author, "created": theirs.created}  # Ours came from a table, or unsigned.
    history = [*(ours.history if ours else []), *theirs.history, *_unrecorded(ours, theirs)]
    return _with_history(base.model_copy(update=gaps), history)


def signed(flag: Flag, user: Author) -> Flag:
    """The flag with the user's name on whatever they did before giving one."""

    def sign(author: Author) -> Author:
        return user if author == Author(id=user.id) else author

    history = [change.model_copy(update={"author": sign(change.author)}) for change in flag.history]
    return flag.model_copy(update={"author": sign(flag.author), "history": history})


def overruled(flag: Flag) -> int:
    """How many values were replaced by someone who hadn't seen them. They remain in the history."""
    return sum(
        change.field not in (*_COMBINED, "deleted") and found not in (change.before, change.after)
        for change, found, _ in _steps(flag.history)
    )


def _unrecorded(ours: Flag | None, theirs: Flag) -> list[Change]:
    """Changes for values that their history doesn't explain: tables have none, and files get edited."""
    if theirs.history or not ours:
        recorded = _with_history(theirs, theirs.history)
        at = just_after(recorded.updated) if theirs.history else max(theirs.created, theirs.updated)
        return edited(recorded, theirs.stated(), theirs.author, {}, at).history
    # With no history, a value that our copy once held is more likely stale than restored.
    held = [*BLANK.items(), *((change.field, left) for change, _, left in _steps(ours.history))]
    held += [(change.field, change.after) for change in ours.history]
    new = {field: value for field, value in theirs.stated().items() if (field, value) not in held}
    unknown = {field: BLANK[field] for field in _COMBINED}
    return edited(ours, new, theirs.author, unknown, just_after(theirs.updated)).history


def _with_history(flag: Flag, changes: Iterable[Change]) -> Flag:
    # Of two records of one change, the one that names its author sorts last, and stays.
    ordered = sorted(changes, key=lambda change: (_identity(change), str(change.author)))
    history = list({_identity(change): change for change in ordered}.values())
    finding = BLANK | {change.field: left for change, _, left in _steps(history)}
    if finding["deleted"]:  # A deletion does not take with it edits that its author never saw.
        deletion = next(change for change in reversed(history) if change.field == "deleted")
        finding["deleted"] = deletion.seen >= _edits(history)
    updated = max([flag.created, *(change.at for change in history)])
    return flag.model_copy(update={**finding, "history": history, "updated": updated})


def _identity(change: Change) -> tuple[str, ...]:
    return change.at, change.author.id, change.field, repr(change.before), repr(change.after)


def _edits(history: list[Change]) -> int:
    return sum(change.field != "deleted" for change in history)


def _steps(history: list[Change]) -> Iterator[tuple[Change, Any, Any]]:
    """Each change, with the value that it found and the one that it left."""
    finding = dict(BLANK)
    for change in history:
        found = finding[change.field]
        finding[change.field] = _applied(change, found)
        yield change, found, finding[change.field]


def _applied(change: Change, found: Any) -> Any:
    if found == change.before or change.field not in _COMBINED:
        return change.after
    if change.field == "note":
        lines = _combined(
            *(note.split("\n") if note else [] for note in (found, change.before, change.after))
        )
        return "\n".join(lines).strip()
    return _combined(found, change.before, change.after)


def _combined(found: list[str], before: list[str], after: list[str]) -> list[str]:
    """Apply an edit's removals and additions to a list that someone else has changed meanwhile."""
    removed, known = set(before) - set(after), {*before, *found}
    return [item for item in found if item not in removed] + [item for item in after if item not in known]
