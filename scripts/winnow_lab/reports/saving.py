"""Writes a result to the file that the user named."""

import gzip
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from winnow.errors import WinnowError


def check_output(path: Path, inputs: Sequence[Path]) -> None:
    """Before the work starts."""
    if path.exists() and any(each.exists() and path.samefile(each) for each in inputs):
        raise WinnowError("out-taken", f"{path} is the data itself. Name another file.")
    if path.exists() and not path.is_file():
        raise WinnowError("out-taken", f"{path} is not an ordinary file. Name another.")
    path.parent.mkdir(parents=True, exist_ok=True)


def save_text(path: Path, parts: Iterable[str]) -> None:
    """An older file stays until the new one is whole."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".winnow-") as scratch:
        new = Path(scratch, path.name)
        opener = gzip.open if path.suffix.lower() == ".gz" else open
        with opener(new, "wt", encoding="utf-8", errors="replace", newline="") as file:
            file.writelines(parts)
        new.replace(path)
