"""The files of a team folder: JSON Lines that mostly grow, and that may be caught half-copied."""

import os
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from pydantic import BaseModel

from winnow.limits import MAX_ROW_CHARS, MB
from winnow_evidence.flags.flag import Author


class Bookmark(BaseModel):
    """How a file looked when it was last read or written, and how far it has been taken in."""

    size: int = -1
    modified: int = 0
    taken: int = 0
    lines: int = 0
    checksum: int = 0
    author: Author | None = None
    problem: str | None = None

    def is_current(self, state: os.stat_result) -> bool:
        return (self.size, self.modified) == (state.st_size, state.st_mtime_ns)

    def advance(self, line: bytes) -> None:
        self.taken += len(line)
        self.lines += 1
        self.checksum = zlib.crc32(line, self.checksum)


def own_name(user: Author) -> str:
    return f"winnow-{user.id}.jsonl"


def flag_files(folder: Path) -> dict[str, os.stat_result]:
    """Conflicted copies too, whatever they are called. Hidden files are some program's work in progress."""
    with os.scandir(folder) as entries:
        return {
            entry.name: entry.stat()
            for entry in entries
            if ".jsonl" in entry.name.lower() and entry.name[0] not in ".~" and entry.is_file()
        }


def new_lines(path: Path, mark: Bookmark) -> Iterator[bytes]:
    """The lines after the bookmark. If what came before it has changed, the bookmark goes back to the top."""
    with path.open("rb") as file:
        checksum = 0
        while block := file.read(min(MB, mark.taken - file.tell())):
            checksum = zlib.crc32(block, checksum)
        if (file.tell(), checksum) != (mark.taken, mark.checksum):
            mark.taken = mark.lines = mark.checksum = file.seek(0)
        yield from iter(lambda: file.readline(MAX_ROW_CHARS), b"")


def append(path: Path, lines: Iterable[str], mark: Bookmark) -> None:
    _write(path, "ab", lines, mark)
    mark.size, mark.modified = mark.taken, path.stat().st_mtime_ns


def rewrite(path: Path, lines: Iterable[str], old: Bookmark | None) -> Bookmark:
    """A file that would come out the same is left alone, so that nothing has to copy it again."""
    mark, draft = Bookmark(), path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        _write(draft, "wb", lines, mark)
        if not old or (old.size, old.checksum) != (mark.taken, mark.checksum):
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    mark.size, mark.modified = mark.taken, path.stat().st_mtime_ns
    return mark


def _write(path: Path, mode: str, lines: Iterable[str], mark: Bookmark) -> None:
    with path.open(mode) as file:
        for line in map(str.encode, lines):
            file.write(line)
            mark.advance(line)
        file.flush()
        os.fsync(file.fileno())
