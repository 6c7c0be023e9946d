"""Dates and times, however they are spelt."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from dateutil import parser

_IN_FIGURES = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(?:\d{4}|\d\d)(?!\d)")
_SPREADSHEET_DAYS = re.compile(r"[2-6]\d{4}(?:[.,]\d+)?")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)
_UNIX_SECONDS = re.compile(r"([12]\d{9})(?:\d{3})?")
_LONGEST = 60


def day_is_first(text: str) -> bool | None:
    """What this date shows about the order of day and month in its column, if anything."""
    if not (figures := _IN_FIGURES.match(text)):
        return None
    if int(figures[3]) > 12:
        return False
    return True if int(figures[1]) > 12 or figures[2] == "." else None


def is_ambiguous(text: str) -> bool:
    figures = _IN_FIGURES.match(text)
    return figures is not None and day_is_first(text) is None and int(figures[1]) != int(figures[3])


def read_moment(text: str, day_first: bool | None = None) -> datetime | None:
    """None where it would take a guess. It has a time zone only if the text states one in figures."""
    if unix := _UNIX_SECONDS.fullmatch(text):
        return datetime.fromtimestamp(int(unix[1]), UTC)
    if _SPREADSHEET_DAYS.fullmatch(text):
        return _SPREADSHEET_EPOCH + timedelta(days=float(text.replace(",", ".")))
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    if not 0 < len(text) <= _LONGEST or (day_first is None and is_ambiguous(text)):
        return None
    swap = bool(_IN_FIGURES.match(text) and (day_first or day_is_first(text)))
    with suppress(ValueError, ArithmeticError):
        # The parser fills in what is missing, so a whole date is one that two defaults agree on.
        one, other = (
            parser.parse(text, default=datetime(2000 + n, n, n), dayfirst=swap, tzinfos=_stated_offset)
            for n in (1, 3)
        )
        return one if one == other else None
    return None


def _stated_offset(_name: str | None, seconds: int | None) -> int | None:
    """A zone's name alone tells nothing: CST is in Chicago and in China."""
    return seconds


def plain_date(text: str, day_first: bool | None = None) -> str:
    """YYYY-MM-DD, or empty where that would take a guess."""
    moment = read_moment(text, day_first)
    return moment.date().isoformat() if moment else ""
