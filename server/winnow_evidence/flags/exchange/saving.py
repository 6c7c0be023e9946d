"""An export to a named file. Exports serve as backups, so it must never cost the user any data."""

from pathlib import Path
from tempfile import TemporaryDirectory

from winnow.errors import WinnowError
from winnow_evidence.flags.exchange.exporting import Export, write
from winnow_evidence.flags.store import FlagStore

_SQLITE = b"SQLite format 3\0"


def save(store: FlagStore, query: Export, path: Path) -> int:
    """Count the flags saved. An earlier file is replaced only by a whole export that has some."""
    home = store.database.path.parent
    try:
        _refuse_unfit(path, home)
        target = path.resolve()
        with TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, target.name)
            draft.touch(mode=0o600)  # Notes stay private.
            with draft.open("wb") as file:
                count = write(store, query, file)
            if not count and target.exists() and target.stat().st_size:
                raise WinnowError(
                    "no-data",
                    f"There are no flags to export, so {path} was left as it is. "
                    f"Check the filters, and that {home} is the data folder you mean.",
                )
            draft.replace(target)
    except OSError as error:
        raise WinnowError(
            "bad-file", f"Can't write {path}: {error.strerror}. Choose another place with --out."
        ) from error
    return count


def _refuse_unfit(path: Path, home: Path) -> None:
    if not path.parent.is_dir():
        raise WinnowError("bad-file", f"There is no folder {path.parent}. Make it, or name another in --out.")
    if any(folder.is_dir() and folder.samefile(home) for folder in path.resolve().parents):
        raise WinnowError(
            "bad-file", f"{path} is among Winnow's own files. Name a file outside {home} in --out."
        )
    if not path.exists():
        return
    if not path.is_file():
        raise WinnowError("bad-file", f"{path} is not an ordinary file. Name one, or leave out --out.")
    with path.open("rb") as file:
        if file.read(len(_SQLITE)) == _SQLITE:
            raise WinnowError(
                "bad-file", f"{path} is a database, which an export would destroy. Name another in --out."
            )
