"""Keeps an idle server small, where the C library is glibc."""

import ctypes
import platform
import threading
import time

_IDLE_SHARE = 0.01  # Of one core.


def keep_heap_small() -> None:
    """glibc gives threads their own heaps, each of which would stay as large as its largest page.

    Call this before any thread starts.
    """
    if platform.libc_ver()[0] == "glibc":
        glibc, m_arena_max = ctypes.CDLL(None), -8
        glibc.mallopt(m_arena_max, 1)
        threading.Thread(target=_trim_after_work, args=[glibc], daemon=True).start()


def _trim_after_work(glibc: ctypes.CDLL) -> None:
    """Hand freed memory back each time that the server goes quiet, be it after a page or an update."""
    was_busy = True
    while True:
        before = time.process_time()
        time.sleep(1)
        is_busy = time.process_time() - before > _IDLE_SHARE
        if was_busy and not is_busy:
            glibc.malloc_trim(0)
        was_busy = is_busy
