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
    """A run of cells down one column, counted from 0. They share a link, or else are merged."""

    column: int
    last_row: int
    link: str | None


def with_extras(sheet: Any, records: Iterator[Record]) -> Iterator[Record]:
    """Each record that is not blank, with its links and the content of the merged cells that cover it."""
    starting: defaultdict[int, list[Span]] = defaultdict(list)
    for first_row, span in _spans(sheet):
        starting[first_row].append(span)
    shared: dict[int, tuple[int, str, str | None]] = {}  # By column: the last row, the text and the link.
    for record in records:
        cells = dict(enumerate(record.cells))
        spans = starting.pop(record.number, [])
        own_links = {span.column: span.link for span in spans if span.link}
        for column, last_row, _ in sorted(spans, key=lambda span: span.last_row):
            shared[column] = last_row, cells.get(column) or own_links.get(column, ""), own_links.get(column)
        if not (own_links or any(record.cells)):
            continue
        shared = {column: each for column, each in shared.items() if each[0] >= record.number}
        cells |= {column: cells.get(column) or text for column, (_, text, _) in shared.items()}
        yield Record(
            record.number,
            [cells.get(column, "") for column in range(max(cells) + 1)],
            links={column: link for column, (_, _, link) in shared.items() if link},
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
