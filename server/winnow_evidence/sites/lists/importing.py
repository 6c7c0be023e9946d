"""One list of site ratings from a file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date as Date
from pathlib import Path
from statistics import median_low

from winnow.errors import WinnowError
from winnow.files.fields import Cells, Table
from winnow.limits import refuse_above
from winnow.terminal import plain
from winnow_evidence.sites.lists.formats import FIELDS, OWN, ListEntry, ListFormat, format_of
from winnow_evidence.updates import Report

MAX_ENTRIES = 1_000_000  # The longest published list has 12,000.
_DATE_IN_NAME = re.compile(r"(?<!\d)20[0-4]\d(?:-[01]\d(?:-[0-3]\d)?)?(?!\d)")


@dataclass(frozen=True)
class SiteList:
    name: str
    date: str | None
    entries: list[ListEntry]


def read_list(path: Path, report: Report, name: str | None = None, date: str | None = None) -> SiteList:
    """Without a `date`, the list's comes from its data or its file's name, but never its file's age."""
    table = Table(path, FIELDS)
    kind, entries = None, dict[ListEntry, None]()
    days: list[Date] = []
    faults_before = len(report.faults)
    for cells in table:
        kind = kind or (None if cells.row.error else format_of(cells.row))
        if kind and (day := kind.made_after(cells)):
            days.append(day)
        for entry in report.sift(path.name, _entries(cells, kind)):
            report.merged += entry in entries
            entries[entry] = None
        refuse_above(MAX_ENTRIES, len(entries), str(path), "ratings", "Split it.")
    if not (kind and entries):
        need = f"{path} holds no site ratings. Winnow reads tables with a domain and a rating column."
        raise WinnowError("bad-file", "\n".join([need, *report.faults[faults_before:][:1]]))
    if kind is OWN:
        report.notes += [f"{path.name}: {line}" for line in table.notes.lines()]
    named = _DATE_IN_NAME.search(path.name)
    date = date or kind.date or (f"{median_low(days):%Y-%m}" if days else named and named[0]) or None
    name = name or kind.name or Path(path.name.removesuffix(".gz")).stem
    return SiteList(_line(name, 100), date, list(entries))


def _entries(cells: Cells, kind: ListFormat | None) -> Iterator[ListEntry | WinnowError]:
    if cells.row.error:
        yield cells.row.error
    elif kind:
        try:
            for entry in kind.read(cells):
                yield entry._replace(rating=_line(entry.rating, 100), note=_line(entry.note, 300))
        except WinnowError as error:
            yield error


def _line(text: str, longest: int) -> str:
    line = " ".join(plain(text).split())
    return line if len(line) <= longest else f"{line[: longest - 1]}…"
