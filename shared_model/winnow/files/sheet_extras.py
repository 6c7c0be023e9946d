"""A sheet's links and merged cells, which openpyxl leaves out when it streams a workbook."""

from collections import defaultdict
from collections.abc import Iterator
from typing import IO, Any, NamedTuple

from lxml import etree
from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.utils import range_boundaries
from openpyxl.xml.constants import REL_NS

from winnow.files.links import web_address
from winnow.files.rows import Record

LAST_ROW = 1_048_576  # Excel's own limit.


class Span(NamedTuple):
    """A run of cells down one column, counted from 0, that share the text and link of the first."""

    column: int
    last_row: int
    link: str | None = None


def with_extras(sheet: Any, records: Iterator[Record]) -> Iterator[Record]:
    """Each record with its links, and with a merged cell's content in every row that the cell covers."""
    starting: defaultdict[int, list[Span]] = defaultdict(list)
    for first_row, span in _spans(sheet):
        starting[first_row].append(span)
    running: dict[int, tuple[Span, str]] = {}
    for record in records:
        running = {column: run for column, run in running.items() if run[0].last_row >= record.number}
        for span in starting.pop(record.number, []):
            if span.column in running:  # Both merged and linked.
                other = running[span.column][0]
                span = Span(span.column, max(span.last_row, other.last_row), span.link or other.link)
            text = "".join(record.cells[span.column : span.column + 1])
            running[span.column] = span, text
        cells = dict(enumerate(record.cells))
        if any(record.cells):  # A row that holds nothing of its own stays blank.
            cells |= {column: cells.get(column) or text for column, (_, text) in running.items()}
        yield record._replace(
            cells=[cells.get(column, "") for column in range(max(cells, default=-1) + 1)],
            links={column: span.link for column, (span, _) in running.items() if span.link},
        )


def _spans(sheet: Any) -> Iterator[tuple[int, Span]]:
    archive, part = sheet.parent._archive, sheet._worksheet_path
    targets = {}
    if get_rels_path(part) in archive.namelist():
        targets = {each.Id: each.Target for each in get_dependents(archive, get_rels_path(part))}
    with archive.open(part) as source:
        for cells, link in _marked_ranges(source, targets):
            first_column, first_row, _, last_row = range_boundaries(cells)
            yield first_row or 1, Span((first_column or 1) - 1, last_row or LAST_ROW, link)


def _marked_ranges(source: IO[bytes], targets: dict[str, str]) -> Iterator[tuple[str, str | None]]:
    """Each range that is merged or linked, with its link."""
    tags = ("{*}row", "{*}f", "{*}hyperlink", "{*}mergeCell")
    for _, element in etree.iterparse(source, tag=tags, resolve_entities=False):
        match etree.QName(element).localname:
            case "mergeCell":
                yield element.get("ref"), None
            case "hyperlink" if link := web_address(targets.get(element.get(f"{{{REL_NS}}}id"), "")):
                fragment = element.get("location")  # Excel keeps it apart.
                yield element.get("ref"), f"{link}#{fragment}" if fragment else link
            case "f" if (cell := element.getparent().get("r")) and (link := web_address(f"={element.text}")):
                yield cell, link
        element.clear()
