"""Opening a user's file, gzipped or not."""

import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from winnow.errors import WinnowError
from winnow.limits import MAX_COMPRESSION_RATIO, MB

BUFFER_BYTES = MB  # Also how far `peek` sees.


def suffix(path: Path) -> str:
    """The ending that tells a file's kind: `.csv` for `News.CSV.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def refuse_bomb(path: Path, packed: int, unpacked: int) -> None:
    if unpacked > max(4 * MB, packed * MAX_COMPRESSION_RATIO):
        raise WinnowError(
            "too-large",
            f"{path} unpacks to over {MAX_COMPRESSION_RATIO} times its size, which real text never does. "
            "If you trust it, unpack it first.",
        )


class _Unpacked(io.RawIOBase):
    def __init__(self, path: Path, packed: BinaryIO) -> None:
        self.path, self.packed = path, packed
        self.gzip = gzip.GzipFile(fileobj=packed)

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self.packed.fileno()

    def readinto(self, buffer: Any) -> int:
        count = self.gzip.readinto(buffer)
        refuse_bomb(self.path, self.packed.tell(), self.gzip.tell())
        return count


@contextmanager
def open_bytes(path: Path) -> Iterator[io.BufferedReader[Any]]:
    """The file's content, unpacked as it is read. Every way that reading can fail is a WinnowError."""
    try:
        with io.BufferedReader(io.FileIO(path), BUFFER_BYTES) as file:
            gzipped = file.peek().startswith(b"\x1f\x8b")
            yield io.BufferedReader(_Unpacked(path, file), BUFFER_BYTES) if gzipped else file
    except FileNotFoundError as error:
        raise WinnowError("missing-file", f"There is no file {path}. Check its name and folder.") from error
    except (gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise WinnowError("bad-file", f"{path} is damaged or cut short. Get a new copy of it.") from error
    except OSError as error:
        raise WinnowError("bad-file", f"Can't read {path}: {error.strerror or error}.") from error
