"""Shows on standard error how far a long step has come."""

import sys
import time
from collections.abc import Iterable, Iterator

import click
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from winnow.terminal import plain

LOG_SECONDS = 10


def show_progress[T](items: Iterable[T], doing: str, total: int | None = None) -> Iterator[T]:
    """A bar on a terminal; in a log, a line now and then."""
    return (_bar if sys.stderr.isatty() else _lines)(items, plain(doing), total)


def _bar[T](items: Iterable[T], doing: str, total: int | None) -> Iterator[T]:
    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    with Progress(
        *columns, TimeElapsedColumn(), console=Console(stderr=True), transient=True, redirect_stdout=False
    ) as bar:
        task = bar.add_task(doing, total=total)
        for done, item in enumerate(items, 1):
            bar.advance(task)
            if done == total:
                bar.stop()  # A caller that knows the total may never ask for more.
            yield item


def _lines[T](items: Iterable[T], doing: str, total: int | None) -> Iterator[T]:
    due = time.monotonic() + LOG_SECONDS
    for done, item in enumerate(items, 1):
        if time.monotonic() > due:
            click.echo(f"{doing}: {done:,}" + (f" of {total:,}" if total else ""), err=True)
            due = time.monotonic() + LOG_SECONDS
        yield item
