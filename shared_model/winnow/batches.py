"""One job over a stream of items: in order, on all cores, in flat memory."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import Any

from winnow.errors import WinnowError
from winnow.files.items import Item
from winnow.limits import MB

Result = dict[str, Any]
Job = Callable[[list[Item]], list[Result]]
Results = Generator[tuple[Item, Result]]
Fetch = Callable[[Item], Item]

BATCH_ITEMS = 128
BATCH_CHARS = 2 * MB
BATCHES_WORTH_A_POOL = 3
DOWNLOADS_AT_ONCE = 4


def run_in_order(items: Iterable[Item], job: Callable[[Item], Result], fetch: Fetch | None = None) -> Results:
    """As `run_in_batches`, for a job that takes one item."""
    return run_in_batches(items, partial(_one_by_one, job), fetch)


def _one_by_one(job: Callable[[Item], Result], batch: list[Item]) -> list[Result]:
    return [job(item) for item in batch]


def run_in_batches(items: Iterable[Item], job: Job, fetch: Fetch | None = None) -> Results:
    """Each item with its `id` and result, or with `{"id", "error"}` if it has or raises a WinnowError.

    `fetch` gets the page of an item that has only an address. It and `job` are sent to other processes.
    """
    work = partial(_run_batch, job=job, fetch=fetch)
    batches = _batches(items)
    first = list(islice(batches, BATCHES_WORTH_A_POOL))
    if len(first) < BATCHES_WORTH_A_POOL:
        for batch in first:
            yield from zip(batch, work(batch), strict=True)
        return

    from joblib import cpu_count  # Unlike os.cpu_count, it heeds a container's share.

    cores = min(cpu_count(), 61)  # Windows allows no more.
    waiting: deque[tuple[list[Item], Future[list[Result]]]] = deque()
    gc.freeze()  # Or each forked worker's collector would touch, and so copy, the whole model.
    lifeline = multiprocessing.Pipe(duplex=False)
    pool = ProcessPoolExecutor(cores, multiprocessing.get_context(_start_method()), _start_worker, lifeline)
    try:
        for batch in chain(first, batches):
            waiting.append((batch, pool.submit(work, [replace(item, cells={}) for item in batch])))
            if len(waiting) > 2 * cores:
                yield from _finished(*waiting.popleft())
        while waiting:
            yield from _finished(*waiting.popleft())
    except BrokenProcessPool as error:
        message = "A worker was stopped, perhaps for lack of memory. Check the remaining rows again."
        raise WinnowError("worker-stopped", message) from error
    finally:
        pool.shutdown(cancel_futures=True)
        gc.unfreeze()


def _start_method() -> str:
    """A forked worker has the model already. Otherwise joblib's way spares scripts the `__main__` guard."""
    chosen = multiprocessing.get_start_method(allow_none=True)
    return "fork" if chosen == "fork" or (not chosen and sys.platform == "linux") else "loky"


def _finished(batch: list[Item], results: Future[list[Result]]) -> Iterator[tuple[Item, Result]]:
    return zip(batch, results.result(), strict=True)


def _start_worker(listening: Any, held_by_parent: Any) -> None:
    """A worker leaves Ctrl-C to its parent, and ends with it even if it is killed, which closes the pipe."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    held_by_parent.close()
    gc.set_threshold(100_000)  # A batch keeps many objects alive, which are not worth scanning often.

    def watch() -> None:
        with suppress(EOFError):
            listening.recv()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    batch: list[Item] = []
    size = 0
    for item in items:
        batch.append(item)
        size += BATCH_CHARS // DOWNLOADS_AT_ONCE if item.needs_fetching else item.size
        if len(batch) == BATCH_ITEMS or size >= BATCH_CHARS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _run_batch(batch: list[Item], job: Job, fetch: Fetch | None) -> list[Result]:
    if fetch and any(item.needs_fetching for item in batch):
        with ThreadPoolExecutor(DOWNLOADS_AT_ONCE) as downloads:
            batch = list(downloads.map(fetch, batch))
    results = iter(_results(job, [item for item in batch if not item.error]))
    return [{"id": item.id, **(_failure(item.error) if item.error else next(results))} for item in batch]


def _results(job: Job, batch: list[Item]) -> list[Result]:
    try:
        return job(batch)
    except WinnowError as error:
        if len(batch) <= 1:
            return [_failure(error)]
    return [result for item in batch for result in _results(job, [item])]  # To find the one at fault.


def _failure(error: WinnowError) -> Result:
    return {"error": {"code": error.code, "message": error.message}}
