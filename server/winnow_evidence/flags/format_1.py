"""Flags as the first format holds them, in a store or in an export, made to read as they did then."""

from winnow_evidence.flags import history
from winnow_evidence.flags.editing import Signature, edited
from winnow_evidence.flags.flag import Author, Flag

UPGRADE = Author(name="Winnow")


def upgraded(flag: Flag) -> Flag:
    """Every desk makes the same of the same flag, so upgraded copies still merge."""
    deletions = [change for change in flag.history if change.deletes]
    if flag.deleted and deletions:  # It only counted the edits that it had seen.
        deletions[-1].saw = sorted(change.mark for change in flag.history)

    # Notes written apart were merged by another rule. One more change keeps the text that it gave.
    notes = list(history.steps(change for change in flag.history if change.field == "note"))
    was_merged = any(step.found != step.change.before for step in notes)
    if was_merged and "note" in flag.model_fields_set and notes[-1].left != flag.note:
        replayed = history.with_changes(flag, [])
        settled = edited(replayed, {"note": flag.note}, {}, Signature(UPGRADE, replayed.updated))
        return flag.model_copy(update={"history": settled.history})
    return flag
