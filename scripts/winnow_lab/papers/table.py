"""Results as Markdown, which reads as well in a terminal as in the docs."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isnan
from textwrap import fill

from sklearn.metrics import accuracy_score, precision_recall_fscore_support

from winnow.model.arrays import Array

WIDTH = 110
MEASURES = ("Accuracy", "Precision", "Recall", "F1")


@dataclass(frozen=True)
class PaperTable:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""

    def __str__(self) -> str:
        widths = [max(3, *map(len, column)) for column in zip(self.header, *self.rows, strict=True)]

        def line(cells: Sequence[str]) -> str:
            padded = [cells[0].ljust(widths[0]), *map(str.rjust, cells[1:], widths[1:], strict=True)]
            return f"| {' | '.join(padded)} |"

        rule = line(["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
        grid = "\n".join([line(self.header), rule, *map(line, self.rows)])
        return "\n\n".join(filter(None, (f"### {self.title}", grid, fill(self.note, WIDTH)))) + "\n"


def departures_list(departures: Sequence[str]) -> str:
    items = (fill(each, WIDTH, initial_indent="- ", subsequent_indent="  ") for each in departures)
    return "\n".join(["### Departures from the paper", "", *items])


def percent(share: float, decimals: int = 1) -> str:
    return "–" if isnan(share) else f"{100 * share:.{decimals}f}"


def published(figure: float | None, decimals: int = 1) -> str:
    return "–" if figure is None else f"{figure:.{decimals}f}"


def measures(truth: Array, predicted: Array, positive: str | None = None, decimals: int = 1) -> list[str]:
    """The cells of `MEASURES`: for the `positive` class, or else averaged over the classes."""
    *others, _ = precision_recall_fscore_support(
        truth, predicted, labels=[positive] if positive else None, average="macro", zero_division=0
    )
    return [percent(share, decimals) for share in (accuracy_score(truth, predicted), *others)]
