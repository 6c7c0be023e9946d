"""The lossless format: one flag a line, with its article and its history."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any
from uuid import UUID

from pydantic import BaseModel, Field

from winnow.errors import WinnowError
from winnow.limits import MAX_ARTICLE_CHARS, refuse_above
from winnow_evidence.flags import format_1, history
from winnow_evidence.flags.editing import Signature, TableRow
from winnow_evidence.flags.entries import refuse_excess
from winnow_evidence.flags.exchange.merging import Arrival
from winnow_evidence.flags.flag import Change, Flag, Judged

FORMAT = "winnow-flag/2"
FORMAT_1 = "winnow-flag/1"
MAX_CHANGES = 5_000

_LINE_BREAK = re.compile("[\x85\u2028\u2029]")  # JSON allows these in a string, but many readers split there.


class Erased(BaseModel):
    """In a team folder, the line of a flag that was erased: only its deletions."""

    id: UUID
    erased: bool = True
    deleted: bool = True
    history: list[Change] = Field(max_length=MAX_CHANGES)


def write(flags: Iterable[Flag], notes: bool) -> Iterator[str]:
    for flag in flags:
        data = flag.model_dump(mode="json", exclude={"history"} if notes else {"history", "note"})
        changes = [change for change in flag.history if notes or change.field != "note"]
        data["history"] = [change.model_dump(exclude_defaults=True) for change in changes]
        yield line_of(data)


def line_of(data: dict[str, Any]) -> str:
    line = json.dumps({"format": FORMAT, "id": data["id"], **data}, ensure_ascii=False)
    return (line if line.isascii() else _LINE_BREAK.sub(lambda found: f"\\u{ord(found[0]):04x}", line)) + "\n"


def is_export(data: dict[str, Any]) -> bool:
    return "history" in data or str(data.get("format")).startswith("winnow-flag")


def read(data: dict[str, Any], signature: Signature) -> Arrival:
    """A value that was typed into the file, and so is not in its history, gets the `signature`."""
    if data.get("format") not in (FORMAT, FORMAT_1):
        raise WinnowError(
            "bad-row", f"Its format is not {FORMAT}. If a newer Winnow wrote it, upgrade this one."
        )
    written = Flag.model_validate(data)
    _refuse_too_much(written)
    flag = history.with_changes(format_1.upgraded(written) if data["format"] == FORMAT_1 else written, [])
    typed = {field: value for field, value in written.stated().items() if value != getattr(flag, field)}
    if not written.deleted:  # It may be kept alive by a note that was left out.
        typed.pop("deleted", None)
    refuse_excess(typed.items())
    overtyped = {field: getattr(flag, field) for field in typed if flag.history}
    return Arrival(
        flag, TableRow(f"export {written.updated}", typed, overtyped, signature) if typed else None
    )


def _refuse_too_much(flag: Flag) -> None:
    """A history may hold a text from before imports had limits, and its backup must still open."""
    refuse_above(MAX_CHANGES, len(flag.history), "Its history", "changes", "Shorten it.")
    captured = ("url", "title", "date", "passage", "text", *Judged.model_fields)
    refuse_excess((field, getattr(flag, field)) for field in captured)
    for change in flag.history:
        refuse_above(
            MAX_ARTICLE_CHARS, len(str(change.after)), f"Its {change.field}", "characters", "Shorten it."
        )
    for author in {flag.author, *(change.author for change in flag.history)}:
        refuse_excess(author)
