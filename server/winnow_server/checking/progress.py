"""A progress bar that appears only on a terminal, and only once the work has taken a while."""

import sys
import time
from collections.abc import Generator, Iterable
from contextlib import ExitStack
from typing import TypeVar

from winnow_server.checking.items import Item

T = TypeVar("T")

DELAY_SECONDS = 0.5
REFRESH_SECONDS = 0.1


def with_progress(results: Iterable[tuple[Item, T]], inputs: int) -> Generator[tuple[Item, T], None, None]:
    if not sys.stderr.isatty():
        yield from results
        return

    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True, soft_wrap=True)
    bar = Progress(console=console, transient=True, auto_refresh=False, redirect_stdout=sys.stdout.isatty())
    task = bar.add_task("", total=inputs)
    due = time.monotonic() + DELAY_SECONDS
    with ExitStack() as shown:
        for count, result in enumerate(results, 1):
            if time.monotonic() > due:
                if not bar.live.is_started:
                    shown.enter_context(bar)
                bar.update(task, completed=result[0].progress, description=f"{count:,} checked", refresh=True)
                due = time.monotonic() + REFRESH_SECONDS
            yield result
