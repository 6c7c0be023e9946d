"""Which flag a table's row is. Rows about one page are a flag each, however the table is sorted next time."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import Any
from uuid import UUID, uuid5

from winnow.errors import WinnowError
from winnow_evidence.flags import records
from winnow_evidence.flags.editing import LEADS, Signature, TableRow, said_by
from winnow_evidence.flags.exchange import versions
from winnow_evidence.flags.exchange.merging import Arrival
from winnow_evidence.flags.exchange.table import Lead
from winnow_evidence.flags.flag import BLANK


@dataclass(slots=True)
class Siblings:
    """The flags of the rows that share an id."""

    size: int = 0
    by_values: dict[int, UUID] = field(default_factory=dict)
    unclaimed: dict[UUID, None] = field(default_factory=dict)  # Stored, and not yet met in this table.


class Placing:
    def __init__(self) -> None:
        self._siblings: dict[UUID, Siblings] = {}

    def reserve(self, db: Connection, leads: list[Lead], *, last_call: bool) -> None:
        """Place rows about one page in the order of their notes, which is the same in a colleague's copy."""
        rows_with = Counter(lead.flag.id for lead in leads)
        siblings = [lead for lead in leads if rows_with[lead.flag.id] > 1 and not lead.version]
        for lead in sorted(siblings, key=lambda lead: (lead.values.get("note", ""), _wording(lead.values))):
            with suppress(WinnowError):  # It is reported with its row.
                self._place(db, lead, last_call)

    def arrival(self, db: Connection, lead: Lead, signature: Signature, *, last_call: bool) -> Arrival | None:
        """None for a row that must wait for the `last_call`: its flag is one that no other row claims."""
        if not (id := self._place(db, lead, last_call)):
            return None
        flag = lead.flag if id == lead.flag.id else lead.flag.model_copy(update={"id": id})
        if lead.version:
            return Arrival(
                flag, versions.exported_row(lead.version, lead.values, records.find(db, id), signature)
            )
        return Arrival(flag, TableRow(LEADS, lead.values, {}, signature))

    def _place(self, db: Connection, lead: Lead, last_call: bool) -> UUID | None:
        shared, values = lead.flag.id, _fingerprint(lead.values)
        if shared not in self._siblings:
            self._siblings[shared] = _stored(db, shared)
        siblings = self._siblings[shared]
        if values not in siblings.by_values:
            if siblings.unclaimed and not last_call:
                return None
            if siblings.unclaimed:
                siblings.by_values[values] = next(iter(siblings.unclaimed))
            else:
                siblings.by_values[values] = _nth(shared, siblings.size)
                siblings.size += 1
        siblings.unclaimed.pop(siblings.by_values[values], None)
        return siblings.by_values[values]


def _stored(db: Connection, shared: UUID) -> Siblings:
    siblings = Siblings()
    while flag := records.find(db, _nth(shared, siblings.size)):
        siblings.size += 1
        siblings.by_values.setdefault(_fingerprint(said_by(flag, LEADS)), flag.id)
        siblings.unclaimed[flag.id] = None
    return siblings


def _nth(shared: UUID, number: int) -> UUID:
    return uuid5(shared, str(number)) if number else shared


def _fingerprint(values: dict[str, Any]) -> int:
    return hash(_wording(values))


def _wording(values: dict[str, Any]) -> str:
    return repr(sorted(item for item in values.items() if item[1] != BLANK[item[0]]))
