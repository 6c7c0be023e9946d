"""The lists that Winnow knows by their columns, and how each one's rows read."""

import re
from collections.abc import Callable
from datetime import date as Date
from datetime import timedelta
from typing import Literal, NamedTuple

from winnow.errors import WinnowError
from winnow.files.rows import bad_row
from winnow.files.tables import Row
from winnow_evidence.sites.lists import perennial
from winnow_evidence.sites.scope import entry_for

Tone = Literal["good", "mixed", "bad", "satire"]

SITE = ("domain", "site", "url", "website", "host", "address")
RATING = ("rating", "category", "label", "status", "verdict", "score")
NOTE = ("note", "notes", "comment", "reason")
COLUMNS = (*SITE, *RATING, *NOTE, "credibility_score", "pc1", "urls", "wiki_url")

_TONES: dict[Tone, str] = {
    "good": "(generally )?reliable|good|trusted|trustworthy|credible",
    "mixed": "mixed|no consensus|questionable|biased|rumou?r",
    "bad": "(generally )?unreliable|bad|fake( news)?|false|conspiracy|(blacklisted, )?deprecated"
    "|blacklisted(, generally unreliable)?",
    "satire": "satire|parody",
}


class Entry(NamedTuple):
    site: str
    rating: str
    tone: Tone | None
    note: str


class Format(NamedTuple):
    """`name` and `date` are None where only the file can tell."""

    name: str | None
    date: str | None
    read: Callable[[Row], list[Entry]]
    made_after: Callable[[Row], Date | None] = lambda row: None


def format_of(row: Row) -> Format:
    if row.column("credibility_score") and row.column("category") and row.column("score_iffy"):
        return CRED_1
    if row.column("pc1"):
        return Format("Lin et al.", "2023", _lin)
    if row.column("wiki_url") and row.column("urls"):
        return Format("Wikipedia's perennial sources", None, _wikipedia)
    return Format(None, None, _own)


def _cred_1(row: Row) -> list[Entry]:
    category, score = _rating(row, "category"), _score(row, "credibility_score")
    return [
        Entry(
            _published_site(row), category.capitalize(), _tone(category), f"Credibility {score:.2f} out of 1"
        )
    ]


def _cred_1_made_after(row: Row) -> Date | None:
    """It gives each domain's first day, and its age to a tenth of a year."""
    try:
        years = float(row.text("domain_age_years").replace(",", ".")) - 0.05
        return Date.fromisoformat(row.text("domain_registered")[:10]) + timedelta(365.25 * years)
    except (ValueError, OverflowError):
        return None


def _lin(row: Row) -> list[Entry]:
    score = round(_score(row, "pc1"), 2)
    tone: Tone = "good" if score >= 0.6 else "mixed" if score >= 0.4 else "bad"
    return [Entry(_published_site(row), f"Quality {score:.2f} out of 1", tone, "")]


def _wikipedia(row: Row) -> list[Entry]:
    if not (rating := perennial.status(row)):
        return []
    return [Entry(site, rating, _tone(rating), perennial.note(row)) for site in perennial.sites(row)]


def _own(row: Row) -> list[Entry]:
    if not (site := entry_for(row.text(*SITE))):
        raise bad_row(row.line, "has no domain or web address. Put one in a column named domain.")
    rating = _rating(row, *RATING, "credibility_score")
    return [Entry(site, rating, _tone(rating), row.text(*NOTE))]


def _published_site(row: Row) -> str:
    if site := entry_for(row.text(*SITE).replace(" ", "")):
        return site
    raise WinnowError("unusable", f"{row.line.words} has {row.text(*SITE)[:60]!r}, which is no domain.")


def _rating(row: Row, *columns: str) -> str:
    if rating := row.text(*columns):
        return rating
    raise bad_row(row.line, f"has no rating. Put one in a column named {columns[0]}.")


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


CRED_1 = Format("CRED-1", None, _cred_1, _cred_1_made_after)
