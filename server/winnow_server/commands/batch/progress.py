"""A progress bar that appears only on a terminal, and only once the work has taken a while."""

import sys
from collections.abc import Callable, Generator, Iterable
from typing import TypeVar

T = TypeVar("T")

DELAY_SECONDS = 0.5
LAYOUT = "{n:,} of {total:,} checked {bar} {remaining} left"


def with_progress(results: Iterable[T], count: Callable[[], int]) -> Generator[T, None, None]:
    if not sys.stderr.isatty():
        yield from results
        return

    from tqdm import tqdm  # Unlike rich's bar, it is cheap to draw again below each line of output.

    tqdm.monitor_interval = 0  # No thread of its own: workers are forked from this process.
    shares_screen, in_the_way = sys.stdout.isatty(), False
    with tqdm(total=count(), bar_format=LAYOUT, delay=DELAY_SECONDS, leave=False, ncols=64, nrows=24) as bar:
        for result in results:
            if in_the_way:
                bar.clear()
            yield result
            if bar.update():
                in_the_way = shares_screen
            elif in_the_way:
                bar.refresh()
