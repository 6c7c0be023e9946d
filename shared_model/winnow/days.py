"""A day, as pages and addresses spell it."""

import re
from datetime import date
from typing import NamedTuple

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_YEAR, _DAY = r"(?P<year>(?:19|20)\d\d)", r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]{{0,6}}\.?"
_SPELLINGS = [
    re.compile(spelling, re.IGNORECASE | re.ASCII)
    for spelling in (
        rf"\b{_YEAR}([-/]?)(?P<month>\d\d)\2(?P<day>\d\d)(?!\d)",
        rf"\b{_YEAR}/{_MONTH}/{_DAY}\b",
        rf"\b{_MONTH} {_DAY},? {_YEAR}",
        rf"\b{_DAY} {_MONTH},? {_YEAR}",
    )
]
_YEAR_IN_PATH = re.compile(rf"/{_YEAR}[-/]")
_LONGEST_STAMP = 200


class Day(NamedTuple):
    date: date
    spelling: str


def day_in(stamp: str) -> Day | None:
    for spelling in _SPELLINGS:
        if found := spelling.search(stamp[:_LONGEST_STAMP]):
            month = found["month"].lower()
            number = int(month) if month.isdigit() else _MONTHS.index(month) + 1
            try:
                return Day(date(int(found["year"]), number, int(found["day"])), found[0])
            except ValueError:
                continue
    return None


def day_in_path(path: str) -> Day | None:
    return day_in(path) if _YEAR_IN_PATH.search(path) else None
