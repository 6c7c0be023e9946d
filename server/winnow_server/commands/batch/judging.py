"""Answers for a stream of items: in order, on all cores, in flat memory."""

import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace
from functools import cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

from winnow.checker import Checker
from winnow.errors import WinnowError
from winnow.limits import MB
from winnow_server.commands.batch.items import Item

Answer = dict[str, Any]

BATCH_ITEMS = 32
BATCH_CHARS = 2 * MB
BATCHES_WORTH_A_POOL = 4
DOWNLOADS_AT_ONCE = 4


@cache
def load_checker(model: Path | None) -> Checker:
    """Once in each process; a forked worker inherits it."""
    return Checker.load(model)


def judge(
    items: Iterable[Item], model: Path | None, include_text: bool, pack: Callable[[Answer], Answer]
) -> Generator[tuple[Item, Answer], None, None]:
    """A worker passes each answer through `pack`, since a whole one is slow to send back."""
    work = partial(_judge_batch, model=model, include_text=include_text, pack=pack)
    batches = _batches(items)
    first = list(islice(batches, BATCHES_WORTH_A_POOL))
    if len(first) < BATCHES_WORTH_A_POOL:
        for batch in first:
            yield from zip(batch, work(batch), strict=True)
        return

    from joblib import cpu_count  # Unlike os.cpu_count, it heeds a container's share.

    cores = min(cpu_count(), 61)  # Windows allows no more.
    waiting: deque[tuple[list[Item], Future[list[Answer]]]] = deque()
    gc.freeze()  # Or each forked worker's collector would touch, and so copy, the whole model.
    pool = ProcessPoolExecutor(cores, initializer=_follow_parent)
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


def _finished(batch: list[Item], answers: Future[list[Answer]]) -> Iterator[tuple[Item, Answer]]:
    return zip(batch, answers.result(), strict=True)


def _follow_parent() -> None:
    """A worker leaves Ctrl-C to the command, and ends with it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    batch: list[Item] = []
    size = 0
    for item in items:
        batch.append(item)
        size += BATCH_CHARS // DOWNLOADS_AT_ONCE if _needs_fetching(item) else item.size
        if len(batch) == BATCH_ITEMS or size >= BATCH_CHARS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _judge_batch(
    batch: list[Item], model: Path | None, include_text: bool, pack: Callable[[Answer], Answer]
) -> list[Answer]:
    if any(map(_needs_fetching, batch)):
        with ThreadPoolExecutor(DOWNLOADS_AT_ONCE) as downloads:
            batch = list(downloads.map(_fetched, batch))
    checker = load_checker(model)
    return [pack({"id": item.id, **_answer(checker, item, include_text)}) for item in batch]


def _needs_fetching(item: Item) -> bool:
    return "url" in item.request and not item.request.keys() & {"text", "html"}


def _fetched(item: Item) -> Item:
    from winnow_server.commands.batch.fetch import fetch_page

    if not _needs_fetching(item):
        return item
    try:
        return replace(item, request=item.request | {"html": fetch_page(item.request["url"])})
    except WinnowError as error:
        return replace(item, error=error)


def _answer(checker: Checker, item: Item, include_text: bool) -> Answer:
    try:
        if item.error:
            raise item.error
        return dict(checker.check(**item.request, include_text=include_text))
    except WinnowError as error:
        return {"error": {"code": error.code, "message": error.message}}
