"""A text file, line by line, in bounded memory."""

import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from winnow.errors import WinnowError
from winnow.files.pages import text_encoding
from winnow.files.streams import open_bytes
from winnow.limits import MAX_ROW_CHARS, refuse_above

_UNDECODED = re.compile("[\udc80-\udcff]")


@contextmanager
def open_text(path: Path) -> Iterator[io.TextIOWrapper]:
    """Bytes that don't fit the encoding are kept for `encoding_fault` to find."""
    if path.is_fifo():
        raise WinnowError("bad-file", f"{path} is a pipe, and a table is read twice. Save it as a file.")
    with open_bytes(path) as stream:
        # Plain ASCII reads alike in every encoding, so only the first line beyond it can tell.
        lines = iter(lambda: stream.readline(MAX_ROW_CHARS), b"")
        encoding = text_encoding(next((line for line in lines if not line.isascii()), b""))
    errors = "replace" if encoding.startswith("utf-16") else "surrogateescape"
    with open_bytes(path) as stream, io.TextIOWrapper(stream, encoding, errors) as text:
        yield text


def read_lines(text: io.TextIOWrapper) -> Iterator[str]:
    for number, line in enumerate(iter(lambda: text.readline(MAX_ROW_CHARS + 1), ""), 1):
        refuse_above(MAX_ROW_CHARS, len(line), f"Line {number}", "characters", "Remove or shorten it.")
        yield line.removeprefix("\ufeff")


def encoding_fault(text: str) -> str:
    if text.isascii() or not _UNDECODED.search(text):
        return ""
    return "has bytes in another encoding than the lines before it. Save the file as UTF-8."


def share_read(stream: io.IOBase) -> float:
    size = os.fstat(stream.fileno()).st_size
    return os.lseek(stream.fileno(), 0, os.SEEK_CUR) / size if size else 0.0
