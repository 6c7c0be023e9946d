"""What scikit-learn calls `X`: texts, or a table of articles."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import pandas as pd
from sklearn.utils import Tags

from winnow.article import Article
from winnow.files.rows import column_key
from winnow_lab.datasets.columns import USUAL
from winnow_lab.datasets.publishers import publisher_of

type Samples = Iterable[str] | Iterable[Mapping[str, Any]] | pd.DataFrame


def reading_texts(tags: Tags) -> Tags:
    tags.input_tags.string, tags.input_tags.two_d_array = True, False
    return tags


def articles_in(samples: Samples) -> list[Article]:
    table = _table(samples)
    texts, titles = _column(table, "text"), _column(table, "title")
    if texts is None and titles is None:
        raise ValueError(f"X needs a column named `text`, and has {', '.join(map(str, table.columns)):.300}.")
    if texts is not None and titles is not None:
        return list(map(Article, texts, titles, strict=True))
    return list(map(Article, texts or titles or []))


def publishers_in(samples: Samples) -> list[str | None]:
    table = _table(samples)
    names, addresses = (_column(table, role) or [""] * len(table) for role in ("publisher", "url"))
    return list(map(publisher_of, names, addresses, strict=True))


def _table(samples: Samples) -> pd.DataFrame:
    if isinstance(samples, str | bytes):
        raise ValueError("X must be a list of texts or a data frame, not one text.")
    table = samples if isinstance(samples, pd.DataFrame) else pd.DataFrame(list(samples))
    if not len(table):
        raise ValueError("X has no rows.")
    return table.set_axis(["text"], axis="columns") if table.shape[1] == 1 else table


def _column(table: pd.DataFrame, role: str) -> list[str] | None:
    """A missing title or publisher is empty."""
    own = {column_key(str(name)): name for name in table.columns}
    name = next((own[key] for key in map(column_key, USUAL[role]) if key in own), None)
    if name is None:
        return None
    if role == "text" and (missing := int(table[name].isna().sum())):
        raise ValueError(f"The text is missing (NaN) in {missing:,} of the rows of X. Drop those rows.")
    values = np.where(table[name].isna(), "", table[name].astype(object)).tolist()
    if role == "text" and not all(isinstance(value, str) for value in values):
        raise ValueError(f"The column {name!r} of X must hold texts.")
    return list(map(str, values))
