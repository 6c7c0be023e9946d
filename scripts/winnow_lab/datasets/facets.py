"""The columns beside the text and the label, by which rows can be told apart."""

import warnings
from collections.abc import Sequence

import pandas as pd

from winnow.files.rows import cell_text
from winnow_lab.datasets.dataset import DATE, ID, URL
from winnow_lab.example import Example

PUBLISHER, YEAR = "publisher", "year"
FEW_VALUES = 30


def facets(examples: Sequence[Example]) -> pd.DataFrame:
    """A row for each example, all as text; a missing value is empty."""
    table = pd.DataFrame([example.columns for example in examples], range(len(examples)), dtype=object)
    table = table.map(cell_text).assign(**{PUBLISHER: [example.publisher or "" for example in examples]})
    return table if YEAR in table else table.assign(**{YEAR: months(table).str[:4]})


def months(table: pd.DataFrame) -> pd.Series:
    """Each date as 2021-03, or empty."""
    with warnings.catch_warnings(action="ignore"):  # About time zones, which a month does not need.
        written = table.get(DATE, pd.Series("", table.index)).str[:40]
        dates = pd.to_datetime(written, format="mixed", errors="coerce", utc=True)
    return dates.dt.strftime("%Y-%m").fillna("")


def categories(table: pd.DataFrame) -> list[str]:
    """The columns that sort rows into a few kinds."""
    most = min(FEW_VALUES, len(table) // 2)
    return [
        name
        for name in table
        if name not in (ID, URL, DATE, PUBLISHER) and 2 <= table[name].nunique() <= most
    ]
