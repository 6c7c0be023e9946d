"""Results in the terminal. Labels and terms come from the data, so all text goes through `plain`."""

import shutil
import sys
import textwrap
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import click

from winnow.terminal import plain
from winnow_lab.audit.flaw import Flaw
from winnow_lab.datasets.dataset import Dataset
from winnow_lab.evaluation.results import Results
from winnow_lab.reports import wording
from winnow_lab.reports.wording import FIGURES, TextTable

WIDEST = 110
MOST_SLICES = 40


def say(text: str, bullet: str = "", colour: str | None = None) -> None:
    """Wrapped on a terminal; one line in a log, where it can be searched for."""
    line = bullet + plain(text)
    if sys.stdout.isatty():
        width = min(shutil.get_terminal_size().columns, WIDEST)
        line = textwrap.fill(line, width, subsequent_indent=" " * len(bullet), break_on_hyphens=False)
    click.secho(line, fg=colour)


def warn(text: str) -> None:
    say(text, "  ! ", "yellow")


def heading(text: str) -> None:
    click.secho(f"\n{plain(text)}", bold=True)


def show(table: TextTable) -> None:
    rows = [[plain(cell) for cell in row] for row in (table.header, *table.rows)]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for number, (name, *cells) in enumerate(rows):
        line = "  ".join([name.ljust(first), *map(str.rjust, cells, widths, strict=True)])
        click.secho(f"  {line}", dim=not number)


def show_reading(dataset: Dataset) -> None:
    click.secho(f"Read {len(dataset.examples):,} articles", bold=True)
    for path, columns in dataset.columns_used.items():
        roles = (role if role == name else f"{role} from {name}" for role, name in columns.items())
        say(f"{Path(path).name}: {', '.join(roles)}", "  ")
    for line in dataset.account():
        say(line, "  ", "yellow")


def show_flaws(flaws: Sequence[Flaw]) -> None:
    heading("Audit")
    for remedy, same in groupby(flaws, lambda flaw: flaw.remedy):
        for flaw in same:
            warn(flaw.message)
        say(remedy, "    ")
    if not flaws:
        say("Found no giveaway terms, repeated articles, shared publishers or other shortcuts.", "  ")


def show_results(results: Results, by: Sequence[str]) -> None:
    heading(
        "{model[bundle]} on {articles:,} articles from {publishers:,} known publishers".format_map(results)
    )
    rows = [
        [FIGURES[key].name, wording.figure(key, results[key]), wording.interval(key, ends)]
        for key, ends in results["intervals"].items()
    ]
    show(TextTable(["", "", "95% interval"], rows))
    if "caught" in results:
        say(
            "AUC is of unreliable against reliable. Caught: unreliable articles found at 2% false alarms.",
            "  ",
        )
        say("False alarms and flagged: reliable and unreliable articles whose verdict is unreliable.", "  ")
    for caveat in wording.caveats(results):
        warn(caveat)
    heading("By likeliest class")
    show(wording.classes_table(results["classes"]))
    heading("Verdicts")
    show(wording.rates_table(results["verdict_rates"], next(iter(results["verdict_rates"].values()))))
    for column in by:
        slices = results["by"][column]
        heading(f"By {column}" + (f" (the largest {MOST_SLICES})" if len(slices) > MOST_SLICES else ""))
        show(wording.slices_table(column, slices[:MOST_SLICES]))
    if comparison := results.get("comparison"):
        heading(f"Compared on {', '.join(comparison['classes'])}")
        show(wording.comparison_table(results))
        say(wording.mcnemar_sentence(results), "  ")
