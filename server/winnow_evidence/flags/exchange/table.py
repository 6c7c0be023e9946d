"""CSV for people to read, and any table of leads to bring in."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, get_args
from uuid import NAMESPACE_URL, UUID, uuid5

from winnow.errors import WinnowError
from winnow.files.columns import TEXT, TITLE, URL
from winnow.files.fields import Cells, Field, Table, is_prose
from winnow.files.links import web_address
from winnow.files.rows import Row, cell_text, column_key
from winnow.files.spreadsheet import csv_lines, unescape
from winnow.files.texts import without_markup
from winnow_evidence.addresses import address_key
from winnow_evidence.flags.editing import Signature
from winnow_evidence.flags.entries import excess, refuse_excess
from winnow_evidence.flags.exchange.versions import version_of
from winnow_evidence.flags.flag import BLANK, Casework, Flag
from winnow_evidence.flags.values import Rating, Status, written

COLUMNS = (
    *("url", "title", "date", "passage", "rating", "claim", "note", "sources", "tags", "review_url"),
    *("status", "verdict", "verdict_wrong", "author", "organisation", "created", "updated", "id"),
    *("claimant", "said_where", "said_on", "explanation", "assignee", "assessment", "version"),
)
SAMPLE_ROWS = 200

_RATING_NAMES = ("rating", "verdict", "label")
_FIELDS: dict[str, Field | tuple[str, ...]] = {
    "url": Field((*URL, "address"), web_address),
    "title": TITLE,
    "text": Field(TEXT, is_prose),
    "date": ("date", "date_published", "published"),
    "rating": _RATING_NAMES,
    "verdict": ("winnow_verdict", "verdict"),
    "claim": ("claim", "claim_reviewed", "vclaim", "statement"),
    "claimant": ("claimant", "speaker", "said_by"),
    "said_where": ("said_where", "where_said", "where", "venue"),
    "said_on": ("said_on", "when_said", "date_said", "when"),
    "note": ("note", "notes", "comment", "comments"),
    "sources": ("sources", "evidence"),
    "tags": ("tags", "tag"),
    "assignee": ("assignee", "assigned_to"),
    **{name: (name,) for name in ("passage", "explanation", "review_url", "status", "verdict_wrong")},
    **{name: (name,) for name in ("created", "id", "version")},
}
_VERDICTS = {"reliable", "unreliable", "satire", "unsure", "skipped"}
_UNRATED = "none"
_CHOICES: dict[str, dict[str, Any]] = {
    "rating": {rating: rating for rating in get_args(Rating)}
    | dict.fromkeys(("none", "unrated", "to-check"), _UNRATED),
    "status": {status: status for status in get_args(Status)},
    "verdict_wrong": dict.fromkeys(("yes", "true", "y", "1"), True)
    | dict.fromkeys(("no", "false", "n", "0"), False),
}
_UUID = re.compile(r"[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}", re.IGNORECASE)


class Lead(NamedTuple):
    """A row: a flag with no casework yet, and the values for it. Only an exported row has a `version`."""

    flag: Flag
    values: dict[str, Any]
    version: str


def write(flags: Iterable[Flag], notes: bool) -> Iterator[str]:
    columns = [column for column in COLUMNS if notes or column != "note"]
    return csv_lines(columns, (_cells(flag, notes) for flag in flags))


def _cells(flag: Flag, notes: bool) -> dict[str, Any]:
    return flag.model_dump(mode="json", include=set(COLUMNS)) | {
        "sources": "\n".join(flag.sources),
        "tags": ", ".join(flag.tags),
        "verdict_wrong": "yes" if flag.verdict_wrong else "no",
        "author": flag.author.name,
        "organisation": flag.author.organisation,
        "assessment": flag.assessment and flag.assessment.outcome,
        "version": version_of(flag, notes),
    }


def table_of(path: Path) -> Table:
    """A column of the model's verdicts is never taken for people's ratings."""
    sample = list(islice(Table(path, _FIELDS).rows(), SAMPLE_ROWS))
    ratings = tuple(name for name in _RATING_NAMES if not _holds_verdicts(sample, name))
    return Table(path, _FIELDS | {"rating": ratings})


def _holds_verdicts(sample: list[Row], name: str) -> bool:
    words = {cell_text(row.get(name)).strip().lower() for row in sample} - {""}
    words.discard("satire")  # It is both a verdict and a rating.
    if words & _VERDICTS and not words & set(get_args(Rating)):
        return True
    # `winnow check` writes these beside its verdict, which it renames if the table had one already.
    return name == "verdict" and any(
        row.column("skipped_because", "probabilities", "p_reliable") and not row.column("winnow_verdict")
        for row in sample[:10]
    )


def read(cells: Cells, signature: Signature) -> Lead:
    """The row is the importer's, whatever author it names: that may be the article's."""
    url = cells.address("url") or cells.link("title") or ""
    about: dict[str, Any] = {
        "url": url,
        "passage": cells.text("passage"),
        "title": _within_limit(cells, "title", cells.text("title")) or _link_text(cells),
        "text": _within_limit(cells, "text", without_markup(cells.text("text"))) or "",
    }
    refuse_excess(about.items())  # Without its passage, a rating would be of the whole page.
    values = _values(cells)
    if not (any(about.values()) or "claim" in values):
        unusable = f"“{cells.text('url'):.80}” is not a web address, and it" if cells.text("url") else "It"
        raise WinnowError("bad-row", f"{unusable} has no address or claim. Put one in a column url or claim.")
    created = cells.moment("created")
    created_at = (
        min(signature.at, written(created)) if created and 1970 < created.year < 9000 else signature.at
    )
    flag = Flag(
        **about,
        id=_id(cells, url, about["title"] or about["text"], values),
        date=_date(cells),
        verdict=cells.choice("verdict", {verdict: verdict for verdict in sorted(_VERDICTS)}),
        author=signature.author,
        created=created_at,
        updated=created_at,
        imported=signature.at,
    )
    return Lead(flag, values, cells.text("version") if _UUID.fullmatch(cells.text("id")) else "")


def _values(cells: Cells) -> dict[str, Any]:
    """An empty cell says nothing."""
    values = {}
    for field in BLANK.keys() & cells.columns.keys():
        value = _within_limit(cells, field, _value(cells, field))
        if value not in (None, "", []):
            values[field] = None if (field, value) == ("rating", _UNRATED) else value
    return Casework.model_validate(values).stated()


def _value(cells: Cells, field: str) -> Any:
    match field:
        case "rating" | "status" | "verdict_wrong":
            return cells.choice(field, _CHOICES[field])
        case "sources":
            return list(filter(address_key, cells.addresses(field)))
        case "review_url":
            return cells.address(field)
        case "said_on":
            return cells.day(field)
        case "tags":
            return cells.lines(field)
    return cells.text(field)


def _within_limit(cells: Cells, field: str, value: Any) -> Any:
    if fault := excess(field, value):
        cells.leave_out(field, fault, str(value))
        return None
    return value


def _link_text(cells: Cells) -> str:
    """A workbook often shows a page's headline, and links it."""
    shown = cells.text("url") if cells.link("url") else ""
    return "" if web_address(shown) or excess("title", shown) else shown


def _date(cells: Cells) -> str | None:
    """A time of day stays, if it is written as Winnow writes it."""
    day, text = cells.day("date"), cells.text("date")
    return text if day and text.startswith(f"{day}T") else day


def _id(cells: Cells, url: str, words: str, values: dict[str, Any]) -> UUID:
    """The same for whoever imports the row, and whenever. A table's own id, such as 17, is only a part."""
    if _UUID.fullmatch(cells.text("id")):
        return UUID(cells.text("id"))
    given = [cells.text(field) or None for field in ("passage", "claim", "id")]
    if not (url or cells.text("id")):  # With no page to tell claims apart, the occasion does.
        given += [values.get("claimant", "").casefold(), values.get("said_on")]
    by_key = {column_key(column): value for column, value in cells.row.cells.items()}
    byline = [by_key.get("author"), by_key.get("organisation", by_key.get("organization"))]
    names = [unescape(cell_text(name).strip()) for name in byline]
    return uuid5(NAMESPACE_URL, ascii([address_key(url) or words, *given, *names]))
