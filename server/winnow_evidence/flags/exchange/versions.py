"""The `version` cell of an exported row: a checksum of each value, which shows the cells changed since."""

import zlib
from collections.abc import Mapping
from typing import Any

from winnow.terminal import plain
from winnow_evidence.flags.editing import Signature, TableRow, values_held
from winnow_evidence.flags.flag import BLANK, Flag

# Their order is part of the format: add at the end.
_FIELDS = (
    *("rating", "claim", "claimant", "said_where", "said_on", "explanation", "note"),
    *("sources", "tags", "review_url", "verdict_wrong", "assignee", "status"),
)
_DIGITS = 3


def version_of(flag: Flag, notes: bool) -> str:
    values = [getattr(flag, field) if notes or field != "note" else "" for field in _FIELDS]
    moment = zlib.crc32(f"{flag.updated} {len(flag.history)}".encode())
    return f"v{moment:08x}-{''.join(map(_checksum, values))}"


def exported_row(version: str, cells: Mapping[str, Any], flag: Flag | None, signature: Signature) -> TableRow:
    """The row, with what each changed cell held when it was exported, as far as our flag tells."""
    sheet, _, digits = version.partition("-")
    checksums = {field: digits[n * _DIGITS : (n + 1) * _DIGITS] for n, field in enumerate(_FIELDS)}
    values, overtyped = {}, {}
    for field, cell in cells.items():
        held = values_held(flag, field)[::-1] if flag else []
        values[field] = next((value for value in held if _visible(value) == _visible(cell)), cell)
        if checksums[field] not in ("", _checksum(cell)):
            exported = (value for value in held if _checksum(value) == checksums[field])
            overtyped[field] = next(exported, BLANK[field])
    return TableRow(sheet, values, overtyped, signature)


def _checksum(value: Any) -> str:
    return f"{zlib.crc32(_visible(value).encode()):08x}"[:_DIGITS]


def _visible(value: Any) -> str:
    """Spaces and control characters don't always survive a spreadsheet."""
    return "".join(plain("".join(value) if isinstance(value, list) else str(value)).split())
