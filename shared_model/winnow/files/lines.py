"""A text file, line by line, in bounded memory."""

import io
import os
import re
from collections.abc import Iterator

from winnow.limits import MAX_ROW_CHARS, refuse_above

_UNDECODED = re.compile("[\udc80-\udcff]")


def as_text(stream: io.BufferedReader, encoding: str) -> io.TextIOWrapper:
    """Bytes that don't fit the encoding are kept for `encoding_fault` to find."""
    errors = "replace" if encoding.startswith(("utf-16", "utf-32")) else "surrogateescape"
    return io.TextIOWrapper(stream, encoding, errors)


def read_lines(text: io.TextIOWrapper) -> Iterator[str]:
    for number, line in enumerate(iter(lambda: text.readline(MAX_ROW_CHARS + 1), ""), 1):
        refuse_above(MAX_ROW_CHARS, len(line), f"Line {number}", "characters", "Remove or shorten it.")
        yield line.removeprefix("\ufeff")


def encoding_fault(text: str) -> str:
    if text.isascii() or not _UNDECODED.search(text):
        return ""
    return "has bytes that are not UTF-8. Save the file as UTF-8."


def share_read(stream: io.BufferedReader) -> float:
    size = os.fstat(stream.fileno()).st_size
    return os.lseek(stream.fileno(), 0, os.SEEK_CUR) / size if size else 0.0
