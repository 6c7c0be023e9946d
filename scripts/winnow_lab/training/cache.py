"""Keeps the results of steps on disk, so that a stopped run resumes and a changed recipe reuses features."""

import inspect
import os
import pickle
from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any

import joblib
import platformdirs

import winnow

MAX_BYTES = 4_000_000_000
MAX_AGE = timedelta(days=14)
LIBRARIES = ("nltk", "numpy", "py3langid", "scikit-learn", "scipy", "simplemma", "textblob", "vaderSentiment")


def usual_folder() -> Path:
    home = os.environ.get("WINNOW_HOME") or platformdirs.user_cache_dir("winnow", appauthor=False)
    return Path(home).expanduser() / "lab-cache"


class Cache:
    """Entries go by a hash: given the arguments, joblib would write whole articles beside them."""

    def __init__(self, folder: Path) -> None:
        folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(mode=0o700, exist_ok=True)
        self._memory = joblib.Memory(folder, verbose=0)
        self._entry = self._memory.cache(_entry, ignore=["make"])

    def __contains__(self, key: str) -> bool:
        return bool(self._entry.check_call_in_cache(key, None))

    def get(self, key: str, make: Callable[[], Any]) -> Any:
        """An entry that is missing or damaged is made again."""
        return pickle.loads(self._entry(key, make))

    def put(self, key: str, result: Any) -> Any:
        """Gives it back as a later run will find it: an array's layout is part of the next step's key."""
        return self.get(key, lambda: result)

    def trim(self) -> None:
        self._memory.reduce_size(bytes_limit=MAX_BYTES, age_limit=MAX_AGE)


def keys(step: Callable[..., Any], calls: Sequence[tuple[Any, ...]]) -> list[str]:
    code = _code_version(Path(inspect.getfile(step))), step.__qualname__
    arguments = {id(argument): argument for call in calls for argument in call}  # Folds share one matrix.
    hashes = {identity: joblib.hash(argument) for identity, argument in arguments.items()}
    return [joblib.hash((code, [hashes[id(argument)] for argument in call])) for call in calls]


def _entry(key: str, make: Callable[[], Any]) -> bytes:
    return pickle.dumps(make(), protocol=5)  # Far quicker than joblib's own pickler on many small arrays.


@cache
def _code_version(step_file: Path) -> str:
    """Results are forgotten when the code that made them changes."""
    lab, shared = Path(__file__).parents[1], Path(winnow.__file__).parent
    folders = (
        shared / "text",
        shared / "gates",
        shared / "features",
        shared / "model",
        lab / "training",
        lab / "algorithms",
    )
    files = [
        path for folder in folders for path in folder.rglob("*") if path.suffix in (".py", ".toml", ".tsv")
    ]
    code = b"".join(path.read_bytes() for path in (step_file, shared / "judging.py", *sorted(files)))
    return sha256(code + " ".join(map(version, LIBRARIES)).encode()).hexdigest()
