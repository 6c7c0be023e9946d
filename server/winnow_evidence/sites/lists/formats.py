"""The lists that Winnow knows by their columns, and how each one's rows read."""

import re
from collections.abc import Callable
from datetime import date as Date
from datetime import timedelta
from typing import Literal, NamedTuple

from winnow.errors import WinnowError
from winnow.files.fields import Cells, Field, in_english
from winnow.files.links import web_address
from winnow.files.rows import Row, bad_row
from winnow_evidence.sites.lists import perennial
from winnow_evidence.sites.scope import entry_for

Tone = Literal["good", "mixed", "bad", "satire"]


_TONES: dict[Tone, str] = {
    "good": "(generally )?reliable|good|trusted|trustworthy|credible",
    "mixed": "mixed|no consensus|questionable|biased|rumou?r",
    "bad": "(generally )?unreliable|bad|fake( news)?|false|conspiracy|(blacklisted, )?deprecated"
    "|blacklisted(, generally unreliable)?",
    "satire": "satire|parody",
}


class ListEntry(NamedTuple):
    site: str
    rating: str
    tone: Tone | None
    note: str


class ListFormat(NamedTuple):
    """`name` and `date` are None where only the file can tell."""

    name: str | None
    date: str | None
    read: Callable[[Cells], list[ListEntry]]
    made_after: Callable[[Cells], Date | None] = lambda cells: None


def format_of(row: Row) -> ListFormat:
    if row.column("credibility_score") and row.column("category") and row.column("score_iffy"):
        return CRED_1
    if row.column("pc1"):
        return ListFormat("Lin et al.", "2023", _lin)
    if row.column("wiki_url") and row.column("urls"):
        return ListFormat("Wikipedia's perennial sources", None, _wikipedia)
    return OWN


def _cred_1(cells: Cells) -> list[ListEntry]:
    category, note = _rating(cells), f"Credibility {_score(cells.row, 'credibility_score'):.2f} out of 1"
    return [ListEntry(_published_site(cells), category.capitalize(), _tone(category), note)]


def _cred_1_made_after(cells: Cells) -> Date | None:
    """It gives each domain's first day, and its age to a tenth of a year."""
    try:
        years = float(cells.row.text("domain_age_years").replace(",", ".")) - 0.05
        return Date.fromisoformat(cells.row.text("domain_registered")[:10]) + timedelta(365.25 * years)
    except ValueError, OverflowError:
        return None


def _lin(cells: Cells) -> list[ListEntry]:
    score = round(_score(cells.row, "pc1"), 2)
    tone: Tone = "good" if score >= 0.6 else "mixed" if score >= 0.4 else "bad"
    return [ListEntry(_published_site(cells), f"Quality {score:.2f} out of 1", tone, "")]


def _wikipedia(cells: Cells) -> list[ListEntry]:
    row = cells.row
    if not (rating := perennial.status(row)):
        return []
    return [ListEntry(site, rating, _tone(rating), perennial.note(row)) for site in perennial.sites(row)]


def _own(cells: Cells) -> list[ListEntry]:
    written = cells.text("domain")
    if not (site := entry_for(written) or entry_for(cells.link("domain") or web_address(written) or "")):
        raise bad_row(cells.row.line, "has no domain or web address. Put one in a column named domain.")
    rating = in_english(_rating(cells))
    return [ListEntry(site, rating, _tone(rating), cells.text("note"))]


def _published_site(cells: Cells) -> str:
    written = cells.text("domain")
    if site := entry_for(written.replace(" ", "")):
        return site
    raise WinnowError("unusable", f"{cells.row.line.words} has {written[:60]!r}, which is no domain.")


def _rating(cells: Cells) -> str:
    if rating := cells.text("rating"):
        return rating
    raise bad_row(cells.row.line, "has no rating. Put one in a column named rating.")


def _score(row: Row, column: str) -> float:
    text = row.text(column).replace(",", ".")
    try:
        score = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        score = -1
    if not 0 <= score <= 1:
        raise bad_row(row.line, f"has {text[:20]!r} as its {column}. Give a number from 0 to 1.")
    return score


def _tone(rating: str) -> Tone | None:
    """Only whole phrases count: `not reliable` must never look like approval."""
    return next((tone for tone, words in _TONES.items() if re.fullmatch(words, rating.lower())), None)


CRED_1 = ListFormat("CRED-1", None, _cred_1, _cred_1_made_after)
OWN = ListFormat(None, None, _own)
FIELDS = {
    "domain": Field(("domain", "site", "url", "website", "host", "address", "link"), entry_for),
    "rating": Field(
        ("rating", "verdict", "category", "label", "status", "score", "credibility_score"), _tone
    ),
    "note": Field(("note", "notes", "comment", "reason")),
    "published": Field(("pc1", "urls", "wiki_url")),  # These mark the header of a known list.
}
