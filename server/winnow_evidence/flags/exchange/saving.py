"""An export to a named file. Exports serve as backups, so it must never cost the user any data."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from winnow.errors import WinnowError
from winnow_evidence.flags.exchange.exporting import DAMAGED, Export, ExportContents, write
from winnow_evidence.flags.store import FlagStore
from winnow_evidence.flags.team.folder import TeamFolder

_SQLITE = b"SQLite format 3\0"


def save(store: FlagStore, query: Export, path: Path) -> ExportContents:
    """An earlier file is replaced only by a whole export that has flags in it."""
    home = store.database.path.parent
    if query.notes and query.format != "claimreview":
        _refuse_team_folder(store, path)
    with replacing(path, home) as file:
        contents = write(store, query, file)
        if path.exists() and path.stat().st_size:
            if any(left_out.reason == DAMAGED for left_out in contents.left_out):
                raise WinnowError(
                    "database-damaged",
                    f"Some flags are {DAMAGED}, and {path} may hold their only sound copy, so it was left as "
                    "it is. To export the others, name a new file in --out.",
                )
            if not contents.included:
                raise WinnowError(
                    "no-data",
                    f"There are no flags to export, so {path} was left as it is. {contents.omissions}"
                    f"Check the filters, and that {home} is the data folder you mean.",
                )
    return contents


@contextmanager
def replacing(path: Path, home: Path, *, private: bool = True) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once the block has ended well."""
    try:
        _refuse_unfit(path, home)
        target = path.resolve()
        with TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, target.name)
            draft.touch(mode=0o600 if private else 0o666)
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())  # Or a power cut could leave an empty file in the old one's place.
            draft.replace(target)
    except OSError as error:
        raise WinnowError(
            "bad-file", f"Can't write {path}: {error.strerror}. Choose another place with --out."
        ) from error


def _refuse_team_folder(store: FlagStore, path: Path) -> None:
    """Colleagues' desks merge any export that they find there."""
    team = TeamFolder(store).status()
    if team.folder and not team.notes and path.resolve().is_relative_to(Path(team.folder).resolve()):
        raise WinnowError(
            "bad-file",
            f"{path} is in the team folder, where colleagues would get your private notes. "
            "Name another place in --out, or add --no-notes.",
        )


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
