"""The day of a check, however it is spelt."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta

from dateutil import parser

_IN_FIGURES = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(?:\d{4}|\d\d)(?!\d)")
_SPREADSHEET_DAY = re.compile(r"([2-6]\d{4})(?:[.,]\d+)?")
_SPREADSHEET_EPOCH = date(1899, 12, 30)


def day_is_first(text: str) -> bool | None:
    """What this date shows about the order of day and month in its file, if anything."""
    if not (figures := _IN_FIGURES.match(text)):
        return None
    if int(figures[3]) > 12:
        return False
    return True if int(figures[1]) > 12 or figures[2] == "." else None


def is_ambiguous(text: str) -> bool:
    figures = _IN_FIGURES.match(text)
    return figures is not None and day_is_first(text) is None and int(figures[1]) != int(figures[3])


def plain_date(text: str, day_first: bool | None = None) -> str:
    """YYYY-MM-DD, or empty where that would take a guess."""
    with suppress(ValueError):
        return datetime.fromisoformat(text).date().isoformat()
    if serial := _SPREADSHEET_DAY.fullmatch(text):
        return (_SPREADSHEET_EPOCH + timedelta(int(serial[1]))).isoformat()
    if not 0 < len(text) <= 60 or (day_first is None and is_ambiguous(text)):
        return ""
    swap = bool(_IN_FIGURES.match(text) and (day_first or day_is_first(text)))
    with suppress(ValueError, ArithmeticError):
        # The parser fills in what is missing, so a whole date is one that two defaults agree on.
        one, other = (
            parser.parse(text, default=datetime(2000 + n, n, n), dayfirst=swap, ignoretz=True).date()
            for n in (1, 3)
        )
        return one.isoformat() if one == other else ""
    return ""
