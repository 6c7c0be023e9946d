"""A flag's history is a set of changes, and its casework is what they add up to.

Merging two copies is therefore a union: its result doesn't depend on order, and repeating it does nothing.
"""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from winnow_evidence.flags.flag import BLANK, Change, Flag, Judged
from winnow_evidence.flags.text_merge import CONFLICT, merged_text

TEXTS = ("note", "explanation")
LISTS = ("sources", "tags")

_PAGE = ("title", "date", "text")


class Step(NamedTuple):
    """A change that took effect, with the value that it found and the one that it left."""

    change: Change
    found: Any
    left: Any


def merged(ours: Flag, theirs: Flag) -> Flag:
    """One flag with all that either copy has."""
    first, second = sorted((ours, theirs), key=_seniority)
    judged = max((first, second), key=lambda flag: (flag.model is not None, flag.verdict is not None))
    values = {field: getattr(first, field) or getattr(second, field) for field in _PAGE}
    values |= {field: getattr(judged, field) for field in Judged.model_fields}
    if first.author.id == second.author.id and not str(first.author):
        values["author"] = second.author
    return with_changes(first.model_copy(update=values), second.history)


def with_changes(flag: Flag, changes: Iterable[Change]) -> Flag:
    # Of two records of one change, the fuller sorts last, and stays.
    ordered = sorted(
        (_identity(change), len(change.saw), str(change.author), number, change)
        for number, change in enumerate([*flag.history, *changes])
    )
    history = list({identity: change for identity, *_, change in ordered}.values())
    effective = list(steps(history))
    casework = BLANK | {step.change.field: step.left for step in effective}
    casework["deleted"] = _is_deleted(history, [step.change for step in effective])
    updated = max([flag.created, *(step.change.at for step in effective)])
    return flag.model_copy(update={**casework, "history": history, "updated": updated})


def steps(history: Iterable[Change]) -> Iterator[Step]:
    """A table may be old, and several people may import it.

    So a correction in one counts only for the first to import it, and any other value only if it is new.
    """
    casework = dict(BLANK)
    held: set[tuple[str, str]] = set()
    importers: dict[tuple[str, str, str], list[str]] = {}  # Of each value of each cell, once for each import.
    for change in history:
        field, found = change.field, casework[change.field]
        if change.sheet:
            value = repr(change.after)
            earlier = importers.setdefault((change.sheet, field, value), [])
            is_first = all(earlier.count(other) <= earlier.count(change.author.id) for other in set(earlier))
            earlier.append(change.author.id)
            is_news = is_first if change.corrects else (field, value) not in held
            if not is_news or change.after == found:
                continue
        left = casework[field] = _applied(change, found)
        held |= {(field, repr(value)) for value in (found, change.after, left)}
        yield Step(change, found, left)


def rated(flag: Flag) -> Change | None:
    """The change that gave the present rating, whose author need not be the flag's."""
    return last_change(flag, "rating") if flag.rating else None


def last_change(flag: Flag, field: str) -> Change | None:
    effective = list(steps(change for change in flag.history if change.field == field))
    return effective[-1].change if effective else None


def conflicts(flag: Flag) -> int:
    """How often someone replaced a value, or reworded a line, without having seen another's version."""
    count = 0
    for change, found, left in steps(flag.history):
        if change.field in TEXTS:
            count += left.count(CONFLICT) > max(found.count(CONFLICT), change.after.count(CONFLICT))
        elif change.field not in (*LISTS, "deleted"):
            count += found not in (change.before, change.after)
    return count


def _seniority(flag: Flag) -> tuple[object, ...]:
    """The original comes before a copy from a table. Every desk puts such copies in the same order."""
    if not flag.imported:
        return 0, not flag.author.id
    return (
        1,
        flag.imported,
        flag.author.id,
        repr([getattr(flag, name) for name in (*_PAGE, *Judged.model_fields)]),
    )


def _identity(change: Change) -> tuple[int, str, str, str, str]:
    return change.turn, change.author.id, change.field, repr(change.before), repr(change.after)


def _is_deleted(history: list[Change], effective: list[Change]) -> bool:
    """Only if one person deleted it after seeing every edit. A restore is an edit."""
    deletions = [change for change in history if change.deletes]
    if not deletions:
        return False
    edits = {change.mark: _gist(change) for change in history}
    needed = {_gist(change) for change in effective if not change.deletes}
    return any(needed <= set(map(edits.get, deletion.saw)) for deletion in deletions)


def _gist(change: Change) -> str:
    """To have seen a table's cell in one person's import is to have seen it in another's."""
    return repr((change.sheet, change.field, change.before, change.after)) if change.sheet else change.mark


def _applied(change: Change, found: Any) -> Any:
    if found == change.before:
        return change.after
    if change.field in TEXTS:
        return merged_text(change.before, found, change.after)
    if change.field in LISTS:
        removed, known = set(change.before) - set(change.after), {*change.before, *found}
        return [item for item in found if item not in removed] + [
            item for item in change.after if item not in known
        ]
    return change.after
