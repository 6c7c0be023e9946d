"""One measured figure of the model card."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from winnow.model.arrays import Array
from winnow_lab.evaluation.metrics import share
from winnow_lab.evaluation.significance import Statistic, bootstrap
from winnow_lab.example import Example

FEWEST_PUBLISHERS = 5  # With fewer, rows are drawn singly.


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    interval: tuple[float, float] | None = None
    form: str = ".1%"

    def row(self) -> list[str]:
        interval = " to ".join(format(end, self.form) for end in self.interval or ())
        return [self.name, format(self.value, self.form), interval]


def measured(name: str, statistic: Statistic, examples: Sequence[Example], form: str = ".1%") -> Figure:
    """With its 95% interval over publishers."""
    publishers = [example.publisher for example in examples]
    if len(set(publishers)) < FEWEST_PUBLISHERS:
        publishers = [None] * len(examples)
    interval = bootstrap({name: statistic}, publishers)[name]
    return Figure(name, statistic(np.ones(len(examples))), interval, form)


def rate(name: str, happened: Array, examples: Sequence[Example], among: Array | None = None) -> Figure:
    rows = np.arange(len(examples)) if among is None else among.nonzero()[0]
    statistic = partial(share, happened[rows], np.ones(len(rows), bool))
    return measured(f"{name} (of {len(rows):,})", statistic, [examples[row] for row in rows.tolist()])
