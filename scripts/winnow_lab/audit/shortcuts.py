"""Lengths, dates, gaps and other columns that predict the label."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import pandas as pd

from winnow_lab.audit.flaw import Flaw, percent
from winnow_lab.datasets.dataset import DATE, FILE, URL
from winnow_lab.datasets.facets import PUBLISHER, YEAR, categories, months
from winnow_lab.datasets.flags import FLAGGED
from winnow_lab.example import Example

Rule = tuple[str, pd.Series]  # ("with no title", whether it holds for each row that has the field)

SMALLEST_SHARE = 0.02
ODDS = 5  # A rule must make a label the likeliest, and multiply its odds by this,
STANDARD_ERRORS = 4.5  # and by far more than luck would.
CUTS = (0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95)
REMEDIES = {
    "length": "Collect both labels alike, or cut the texts to one length.",
    "date": "A model will learn the topics of the time. Cover the same period with each label.",
    "missing-field": "The labels were collected in different ways. Fill the gaps, or drop those rows.",
    "column": "Columns are never a model's input, but the text may show the same difference.",
}


def shortcuts(examples: Sequence[Example], table: pd.DataFrame, labels: pd.Series) -> Iterator[Flaw]:
    titles = pd.Series([len(example.article.title.split()) or None for example in examples], dtype="Int64")
    texts = pd.Series([len(example.article.text.split()) for example in examples])
    dates = months(table).replace("", None)
    missing = {"title": titles.isna()} | {
        name: table[name] == "" for name in (DATE, URL, PUBLISHER) if name in table
    }

    yield from _strongest("length", "text", _cuts(texts, "with a text length of {} words"), labels)
    yield from _strongest("length", "title", _cuts(titles, "with a title length of {} words"), labels)
    yield from _strongest("date", DATE, _cuts(dates, "with a date of {}"), labels)
    for name, rows in missing.items():
        yield from _strongest("missing-field", name, [(f"with no {name}", rows)], labels)
    for name in categories(table):
        if name not in (FILE, FLAGGED, YEAR):
            values = filter(None, table[name].unique())
            rules = ((f'whose {name} is "{value:.60}"', table[name] == value) for value in values)
            yield from _strongest("column", name, rules, labels)


def _cuts(values: pd.Series, wording: str) -> Iterator[Rule]:
    known = values.dropna().sort_values()
    for cut in dict.fromkeys(known.iloc[[int(share * len(known)) for share in CUTS]] if len(known) else ()):
        yield wording.format(f"up to {cut}"), known <= cut
        yield wording.format(f"at least {cut}"), known >= cut


def _strongest(kind: str, field: str, rules: Iterable[Rule], labels: pd.Series) -> list[Flaw]:
    """The surest of the rules, if any is strong enough."""
    codes, names = labels.factorize()
    found = []
    for wording, rows in rules:
        counts, totals = (np.bincount(codes[each.index], minlength=len(names)) for each in (rows[rows], rows))
        size, rest = counts.sum(), len(rows) - counts.sum()
        if size < SMALLEST_SHARE * len(codes) or not rest:
            continue
        inside, outside, overall = counts / size, (totals - counts) / rest, totals / len(rows)
        sureness = (inside - outside) / np.sqrt(overall * (1 - overall) * (1 / size + 1 / rest)).clip(1e-9)
        sureness[(inside < 0.5) | (inside * (1 - outside) < ODDS * outside * (1 - inside))] = 0
        if sureness[best := sureness.argmax()] >= STANDARD_ERRORS:
            message = (
                f"Of the {size:,} articles {wording}, {percent(inside[best])} are {names[best]}, "
                f"against {percent(outside[best])} of the others."
            )
            evidence = {
                "field": field,
                "label": names[best],
                "rows": int(size),
                "inside": inside[best],
                "outside": outside[best],
            }
            found.append((round(sureness[best], 6), -size, Flaw(kind, message, REMEDIES[kind], evidence)))
    return [max(found, key=lambda each: each[:2])[2]] if found else []
