"""Runs the steps of a long job on all cores or on a Dask cluster, remembering each result."""

import pickle
import signal
import threading
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from joblib import Parallel, cpu_count, delayed, parallel_config
from threadpoolctl import threadpool_limits

from winnow.errors import WinnowError
from winnow_lab.extra import require
from winnow_lab.training.cache import Cache, keys

Calls = Sequence[tuple[Any, ...]]
# Takes the results, what is being done, and how many there will be.
Progress = Callable[[Iterable[Any], str, int | None], Iterable[Any]]

CONNECT_SECONDS = 10
WORKING_BYTES = 4_000_000_000  # For all the steps that run at once, unless the number of workers is given.
STEP_GROWTH = 5  # A learner's copies of its matrix take about so many times the original.

# joblib replaces a worker whose memory has grown, and warns of it; no job is lost.
warnings.filterwarnings("ignore", "A worker stopped while some jobs")
# Nor are the tasks that Ctrl-C cancels worth a warning.
warnings.filterwarnings("ignore", r"\d+ tasks (have been|which were)")


@dataclass(frozen=True)
class Jobs:
    cache: Path | None = None
    workers: int = -1  # all cores, or fewer when steps are large; 1 works in this process
    progress: Progress | None = None
    dask: bool = False  # within `dask_cluster`

    def map[Result](self, step: Callable[..., Result], calls: Calls, doing: str) -> Iterator[Result]:
        """`step(*call)` for each call, in order. The result must depend on nothing but the call."""
        results = self._remembered(Cache(self.cache), step, calls) if self.cache else self._run(step, calls)
        return self.show(results, doing, len(calls))

    def show[Result](self, items: Iterable[Result], doing: str, total: int | None = None) -> Iterator[Result]:
        return iter(self.progress(items, doing, total) if self.progress else items)

    def _remembered[Result](
        self, cache: Cache, step: Callable[..., Result], calls: Calls
    ) -> Iterator[Result]:
        """Only this process touches the cache, so a cluster needs no shared disk."""
        names = keys(step, calls)
        known = [name in cache for name in names]
        fresh = self._run(step, [call for call, found in zip(calls, known, strict=True) if not found])
        try:
            for name, call, found in zip(names, calls, known, strict=True):
                if found:
                    yield cache.get(name, partial(_steadily, step, call))
                else:
                    yield cache.put(name, next(fresh))
        finally:
            if not all(known):
                cache.trim()

    def _run[Result](self, step: Callable[..., Result], calls: Calls) -> Iterator[Result]:
        workers = self.workers if self.dask else self._local_workers(calls)
        if workers == 1:
            yield from (_steadily(step, call) for call in calls)
            return
        place: dict[str, Any] = (
            {"backend": "dask"} if self.dask else {"backend": "loky", "initializer": _calm}
        )
        with parallel_config(**place):
            parallel = Parallel(workers, return_as="generator", batch_size=1)
        try:
            with _deaf_to_ctrl_c():  # Workers inherit this, so it holds while they import, before `_calm`.
                results = parallel(delayed(_steadily)(step, call) for call in calls)
            yield from results
        except (BrokenProcessPool, MemoryError) as error:
            raise WinnowError(
                "worker-stopped",
                "A worker was stopped, most likely for lack of memory. Run it again with --jobs 1.",
            ) from error

    def _local_workers(self, calls: Calls) -> int:
        if len(calls) < 2:
            return 1
        if self.workers != -1:
            return self.workers
        arrays: list[pickle.PickleBuffer] = []
        pickle.dumps(calls[0], protocol=5, buffer_callback=arrays.append)
        needed = STEP_GROWTH * sum(array.raw().nbytes for array in arrays)
        # Changing the number of workers restarts them, so it follows memory and not the number of calls.
        return max(1, min(int(cpu_count()), WORKING_BYTES // max(needed, 1)))


def _steadily[Result](step: Callable[..., Result], call: tuple[Any, ...]) -> Result:
    with threadpool_limits(1, "blas"):  # Sums, and so a model's bytes, vary with the number of threads.
        return step(*call)


def _calm() -> Any:
    """A worker leaves Ctrl-C to the command."""
    return signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    before = _calm() if threading.current_thread() is threading.main_thread() else None
    try:
        yield
    finally:
        if before is not None:
            signal.signal(signal.SIGINT, before)


@contextmanager
def dask_cluster(address: str) -> Iterator[None]:
    require("distributed")
    from distributed import Client

    try:
        client = Client(address, timeout=CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise WinnowError(
            "no-cluster",
            f"No Dask scheduler answers at {address}. Give the address that `dask scheduler` prints.",
        ) from error
    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError as error:
            raise WinnowError(
                "no-cluster", f"The Dask cluster has no workers. Start some with `dask worker {address}`."
            ) from error
        answers = client.run(version, "winnow-news", on_error="return")
        if strangers := [worker for worker, answer in answers.items() if answer != version("winnow-news")]:
            raise WinnowError(
                "no-cluster",
                f"The Dask worker {strangers[0]} lacks this version of Winnow. Install it on every worker.",
            )
        yield
