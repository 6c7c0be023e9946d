"""The whole audit."""

from collections.abc import Sequence

import pandas as pd

from winnow_lab.audit import overlap
from winnow_lab.audit.flaw import Flaw
from winnow_lab.audit.giveaways import giveaway_terms
from winnow_lab.audit.shortcuts import shortcuts
from winnow_lab.datasets.facets import facets
from winnow_lab.example import NOT_NEWS, Example


def audit(examples: Sequence[Example], *, files_are_splits: bool = True) -> list[Flaw]:
    examples = [example for example in examples if example.label != NOT_NEWS]
    if not examples:
        return []
    table, labels = facets(examples), pd.Series([example.label for example in examples])
    parts = overlap.splits(table, files_are_splits)
    predictive = (
        [*giveaway_terms(examples, labels), *shortcuts(examples, table, labels)]
        if labels.nunique() > 1
        else []
    )
    return [
        *predictive,
        *overlap.repeated_articles(examples, labels, parts),
        *overlap.shared_publishers(table, parts),
        *overlap.few_publishers(table, labels),
    ]
