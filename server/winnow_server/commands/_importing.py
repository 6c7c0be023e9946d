"""What the commands that add fact-checks and site ratings share."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from winnow.errors import WinnowError
from winnow.terminal import plain

if TYPE_CHECKING:
    from winnow_evidence.updates import Progress, Report

files_argument = click.argument(
    "files", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="FILE..."
)


def run_import(work: Callable[["Progress"], "Report"]) -> None:
    """Show progress, then the outcome. The exit status is 1 if the user has rows to mend."""
    from rich.console import Console
    from rich.progress import Progress as Bar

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
            bar.update(tasks[step], completed=done)

        report = work(progress)
    for fault in report.faults:
        click.echo(plain(fault), err=True)
    click.echo(plain(str(report)))
    if report.mendable:
        raise SystemExit(1)


def require_data(holdings: dict[str, Any], command: str, what: str) -> None:
    if holdings["problem"]:
        raise WinnowError("database-unavailable", holdings["problem"])
    if not holdings["count"]:
        remedy = f"Run `winnow {command} update` or `winnow {command} import FILE`."
        raise WinnowError("no-data", f"Winnow has no {what} yet. {remedy}")
