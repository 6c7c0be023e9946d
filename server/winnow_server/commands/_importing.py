"""What the commands that add fact-checks and site ratings share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from winnow.errors import WinnowError
from winnow.terminal import command_name, plain

if TYPE_CHECKING:
    from winnow_evidence.updates import Progress, Report

files_argument = click.argument(
    "files", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="FILE..."
)


shrink_option = click.option("--shrink", is_flag=True, help="Take the new data even if it is far smaller.")


def run_update(update: Callable[[Progress, bool], Report], shrink: bool) -> None:
    """Data that is far smaller than before replaces it only if the user says so."""
    try:
        run_import(lambda progress: update(progress, shrink))
    except WinnowError as error:
        if error.code != "much-smaller":
            raise
        if not sys.stdin.isatty():
            raise WinnowError(error.code, f"{error.message} To take it anyway, add --shrink.") from error
        click.confirm(f"{error.message} Take it anyway?", abort=True)
        run_update(update, shrink=True)


def run_import(work: Callable[[Progress], Report]) -> None:
    """The exit status is 1 if the user has rows to mend."""
    if run_and_report(work).mendable:
        raise SystemExit(1)


def run_and_report(work: Callable[[Progress], Report]) -> Report:
    with _shown_progress() as progress:
        report = work(progress)
    for line in report.notes + report.faults:
        click.echo(plain(line), err=True)
    click.echo(plain(str(report)))
    return report


@contextmanager
def _shown_progress() -> Iterator[Progress]:
    from rich.console import Console
    from rich.filesize import decimal
    from rich.progress import Progress as Bar

    from winnow_evidence.updates import DOWNLOADING

    console = Console(stderr=True)
    with Bar(console=console, transient=True, disable=not console.is_terminal) as bar:
        tasks: dict[str, Any] = {}

        def progress(step: str, done: int, total: int | None) -> None:
            if step not in tasks:
                if tasks:
                    bar.remove_task(tasks.popitem()[1])
                tasks[step] = bar.add_task(step, total=total)
                if not console.is_terminal:
                    click.echo(f"{step}...", err=True)
            sizes = " of ".join(map(decimal, filter(None, [done, total]))) if step == DOWNLOADING else ""
            bar.update(tasks[step], description=f"{step} {sizes}", completed=done, total=total)

        yield progress


def require_data(holdings: dict[str, Any], command: str, what: str) -> None:
    if holdings["problem"]:
        raise WinnowError("database-unavailable", holdings["problem"])
    if not holdings["count"]:
        remedy = f"Run `{command_name()} {command} update` or `{command_name()} {command} import FILE`."
        raise WinnowError("no-data", f"Winnow has no {what} yet. {remedy}")
