"""The user's data folder."""

import os
from pathlib import Path

import platformdirs

from winnow.errors import WinnowError


def data_path() -> Path:
    """Where the folder is, or would be. `WINNOW_HOME` overrides the system's place."""
    chosen = os.environ.get("WINNOW_HOME") or platformdirs.user_data_dir("winnow", appauthor=False)
    return Path(chosen).expanduser().absolute()


def data_dir() -> Path:
    """The folder, made on first use and private to the user."""
    folder = data_path()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise WinnowError(
            "bad-home",
            f"Can't make the data folder {folder}: {error.strerror}. Set WINNOW_HOME to another folder.",
        ) from error
    # The Microsoft Store's Python makes it somewhere else, and other programs need the real place.
    return folder.resolve()
