"""A progress bar that appears only on a terminal, and only once the work has taken a while."""

import sys
import time
from collections.abc import Callable, Generator, Iterable

DELAY_SECONDS = 0.5
REDRAW_SECONDS = 0.1


def with_progress[T](results: Iterable[T], count: Callable[[], int]) -> Generator[T]:
    """Answers that go to the terminal themselves show the progress, so then there is no bar."""
    if sys.stdout.isatty() or not sys.stderr.isatty():
        yield from results
        return

    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeRemainingColumn

    columns = ("{task.completed:,} of {task.total:,} checked", BarColumn(), TimeRemainingColumn(), "left")
    # No thread of its own redraws it: workers are forked from this process.
    bar = Progress(
        *columns, console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False
    )
    task, due = bar.add_task("", total=count()), time.monotonic() + DELAY_SECONDS
    try:
        for done, result in enumerate(results, 1):
            yield result
            if time.monotonic() >= due:
                bar.start()
                bar.update(task, completed=done, refresh=True)
                due = time.monotonic() + REDRAW_SECONDS
    finally:
        bar.live.stop()
