"""The columns beside the text and the label, by which rows can be told apart."""

import warnings
from collections.abc import Sequence

import pandas as pd

from winnow.files.rows import cell_text
from winnow_lab.datasets.dataset import DATE, FILE, ID, URL
from winnow_lab.example import Example

PUBLISHER, YEAR = "publisher", "year"
FEW_VALUES = 30

# Dates as numbers: a spreadsheet's days, and Unix time.
_COUNTED = (
    (r"[2-5][0-9]{4}(?:\.[0-9]+)?", "D", "1899-12-30"),
    (r"1[0-9]{9}", "s", "unix"),
    (r"1[0-9]{12}", "ms", "unix"),
)


def facets(examples: Sequence[Example]) -> pd.DataFrame:
    """A row for each example, all as text; a missing value is empty."""
    table = pd.DataFrame([example.columns for example in examples], range(len(examples)), dtype=object)
    table = table.map(cell_text).assign(**{PUBLISHER: [example.publisher or "" for example in examples]})
    return table if YEAR in table else table.assign(**{YEAR: months(table).str[:4]})


def months(table: pd.DataFrame) -> pd.Series:
    """Each date as 2021-03, or empty."""
    written = table.get(DATE, pd.Series("", table.index)).str[:40]
    # One date such as 25/03/2021 shows that its file puts the day first.
    day_first = written.str.match(r"(?:1[3-9]|[23]\d)[/-]\d|\d\d?\.\d\d?\.")
    day_first = day_first.groupby(table.get(FILE, written)).transform("any")
    written = written.mask(
        day_first, written.str.replace(r"^(\d\d?)[./-](\d\d?)[./-]", r"\2/\1/", regex=True)
    )
    with warnings.catch_warnings(action="ignore"):  # About time zones, which a month does not need.
        found = pd.to_datetime(written, format="mixed", errors="coerce", utc=True).dt.strftime("%Y-%m")
    for pattern, unit, origin in _COUNTED:
        rows = written.str.fullmatch(pattern)
        found[rows] = pd.to_datetime(written[rows].astype(float), unit=unit, origin=origin).dt.strftime(
            "%Y-%m"
        )
    return found.fillna("")


def categories(table: pd.DataFrame) -> list[str]:
    """The columns that sort rows into a few kinds."""
    most = min(FEW_VALUES, len(table) // 2)
    return [
        name
        for name in table
        if name not in (ID, URL, DATE, PUBLISHER) and 2 <= table[name].nunique() <= most
    ]
