"""Runs the steps of a long job on all cores, remembering each result so that a stopped run resumes."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

from joblib import Memory, Parallel, delayed

import winnow

Result = TypeVar("Result")
Progress = Callable[[Iterable[Any], str, int], Iterable[Any]]  # (results, what is being done, how many)

# joblib replaces a worker whose memory has grown, and warns of it; no job is lost.
warnings.filterwarnings("ignore", "A worker stopped while some jobs")


@cache
def _code_version() -> str:
    """Results are forgotten when the code that made them changes."""
    lab, shared = Path(__file__).parents[1], Path(winnow.__file__).parent
    folders = (shared / "text", shared / "features", shared / "model", lab / "training", lab / "algorithms")
    files = sorted(
        path for folder in folders for path in folder.rglob("*") if path.suffix in (".py", ".toml")
    )
    return sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:12]


@dataclass(frozen=True)
class Jobs:
    cache: Path | None = None
    workers: int = -1
    progress: Progress | None = None

    def map(
        self, step: Callable[..., Result], calls: Sequence[tuple[Any, ...]], doing: str
    ) -> Iterator[Result]:
        remembered = Memory(self.cache and self.cache / _code_version(), verbose=0).cache(step)
        results = Parallel(self.workers, return_as="generator")(delayed(remembered)(*call) for call in calls)
        return iter(self.progress(results, doing, len(calls)) if self.progress else results)
