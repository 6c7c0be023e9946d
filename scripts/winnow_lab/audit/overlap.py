"""Articles and publishers that a model would meet both in training and in its test."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from pathlib import Path

import pandas as pd

from winnow.files.rows import column_key
from winnow_lab.audit.flaw import Flaw, percent
from winnow_lab.datasets.dataset import FILE, place_of
from winnow_lab.datasets.duplicates import duplicate_groups
from winnow_lab.datasets.facets import PUBLISHER
from winnow_lab.example import Example

MOST_SPLITS = 10
FEW_PUBLISHERS = 5
DOMINANT = 0.5


def splits(table: pd.DataFrame, by_file: bool) -> pd.Series:
    """Each row's part of the data: what its `split` column says, or else its file, or else none."""
    none = pd.Series("", table.index)
    files = table.get(FILE, none) if by_file else none
    names = {file: Path(file).name for file in files.unique()}
    parts = files.map(names) if len(set(names.values())) == len(names) else files
    for column in table:
        if column_key(column.rpartition(".")[2]) == "split":
            parts = table[column].where(table[column] != "", parts)
    return parts if parts.nunique() <= MOST_SPLITS else none


def repeated_articles(examples: Sequence[Example], labels: pd.Series, parts: pd.Series) -> Iterator[Flaw]:
    groups = pd.Series(duplicate_groups([example.article.text for example in examples]))

    def flaw(kind: str, rows: pd.Series, differing: pd.Series, fault: str, remedy: str) -> Flaw:
        row = rows.idxmax()
        twin = ((groups == groups[row]) & (differing != differing[row])).idxmax()
        pair = [place_of(examples[each]) for each in (row, twin)]
        count = int(rows.sum())
        message = f"{fault}: {count:,} ({percent(count / len(rows))} of rows), such as {' and '.join(pair)}."
        return Flaw(kind, message, remedy, {"rows": count, "example": pair})

    for first, second in combinations(filter(None, parts.unique()), 2):
        if (rows := (parts == second) & groups.isin(groups[parts == first])).any():
            fault = f"Articles in {second} with a near-duplicate in {first}"
            remedy = "Remove them from one side, or the test rewards memory."
            yield flaw("duplicates-across-splits", rows, parts, fault, remedy)
    if (rows := labels.groupby(groups).transform("nunique") > 1).any():
        fault = "Articles whose near-duplicate has another label"
        yield flaw("conflicting-labels", rows, labels, fault, "Mend the labels, or drop those rows.")
    if (rows := pd.concat([groups, parts], axis=1).duplicated()).any():
        remedy = "Keep one of each, or cross-validation may test on what it trained on."
        yield flaw(
            "duplicates",
            rows,
            groups.index.to_series(),
            "Near-duplicates of earlier articles",
            remedy,
        )


def shared_publishers(table: pd.DataFrame, parts: pd.Series) -> Iterator[Flaw]:
    publishers = table[PUBLISHER]
    for first, second in combinations(filter(None, parts.unique()), 2):
        rows = (parts == second) & (publishers != "") & publishers.isin(publishers[parts == first])
        if names := publishers[rows].value_counts().index.tolist():
            yield Flaw(
                "shared-publishers",
                f"{percent(rows.sum() / (parts == second).sum())} of {second} comes from publishers that are "
                f"also in {first}: {', '.join(names[:3])}"
                + (f" and {len(names) - 3:,} more." if len(names) > 3 else "."),
                "Split by publisher, or the test rewards knowing a site's habits.",
                {"rows": int(rows.sum()), "publishers": names},
            )


def few_publishers(table: pd.DataFrame, labels: pd.Series) -> Iterator[Flaw]:
    remedy = "A model may learn a site's habits instead of the label. Add publishers, or test on other ones."
    if not table[PUBLISHER].any():
        message = "No row has a publisher or an address, so a test can't be kept to unseen publishers."
        yield Flaw("few-publishers", message, remedy)
        return
    for label, publishers in table[PUBLISHER].groupby(labels):
        sizes = publishers[publishers != ""].value_counts()
        evidence = {"label": label, "publishers": len(sizes)}
        if len(sizes) < FEW_PUBLISHERS:
            yield Flaw(
                "few-publishers", f"Known publishers of {label} articles: {len(sizes)}.", remedy, evidence
            )
        elif (largest := sizes.iloc[0] / len(publishers)) > DOMINANT:
            message = f"{percent(largest)} of the {label} articles come from {sizes.index[0]}."
            yield Flaw("few-publishers", message, remedy, evidence)
