"""What fact-checks and site ratings share: how an import reports, and what Winnow holds."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from winnow.errors import WinnowError

Progress = Callable[[str, int, int | None], None]  # The step, how much of it is done, and out of how much.

DOWNLOADING = "Downloading"  # The one step that is counted in bytes.
FAULTS_SHOWN = 10


def no_progress(step: str, done: int, total: int | None) -> None:
    pass


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds").replace("+00:00", "Z")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


@dataclass
class Report:
    """How an import went. `mendable` tells a user's own bad rows from the gaps that published data has."""

    summary: str = ""
    merged: int = 0
    removed: int = 0
    left_out: int = 0
    faults: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # Columns taken, and values left out of kept rows.
    mendable: bool = False

    def sift[T](self, source: object, entries: Iterable[T | WinnowError]) -> Iterator[T]:
        """The good entries. The others are noted."""
        for entry in entries:
            if isinstance(entry, WinnowError):
                self.left_out += 1
                self.mendable |= entry.code == "bad-row"
                if len(self.faults) < FAULTS_SHOWN:
                    self.faults.append(f"{source}: {entry.message}")
            else:
                yield entry

    def __str__(self) -> str:
        merged = f" Merged {counted(self.merged, 'duplicate')}." if self.merged else ""
        left_out = f" Left out {counted(self.left_out, 'unusable item')}." if self.left_out else ""
        removed = f" Removed {self.removed:,} that the publisher no longer lists." if self.removed else ""
        return self.summary + removed + merged + left_out


class Holdings(BaseModel):
    count: int
    updated: str | None = Field(description="When the data last changed, in UTC")
    problem: str | None = Field(description="Why the data can't be used")


@contextmanager
def problem_noted(holdings: Holdings, path: Path) -> Iterator[None]:
    """A fault is reported, not raised: the rest of a page's evidence is still worth having."""
    try:
        yield
    except WinnowError as error:
        holdings.problem = error.message
    except sqlite3.Error, ValidationError:
        holdings.problem = f"{path} is damaged, and was left as it is. Move it away to start afresh."
