"""The installation's token, and the one-use codes that a browser trades for it."""

import hashlib
import os
import re
import secrets
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from winnow.errors import WinnowError
from winnow.terminal import command_name

CODE_LIFETIME_SECONDS = 600

_TOKEN = re.compile(rb"[\w-]{43}")


def read_token(home: Path) -> str:
    """The token, made afresh if there is none."""
    path = home / "token"
    with suppress(FileNotFoundError):
        if _TOKEN.fullmatch(stored := path.read_bytes().strip()):
            return stored.decode()
    token = secrets.token_urlsafe(32)
    descriptor, draft = tempfile.mkstemp(dir=home)  # Readable by this user alone.
    with os.fdopen(descriptor, "w") as file:
        file.write(token)
    Path(draft).replace(path)
    return token


def new_code(home: Path) -> str:
    """A code is a file, so any process of the user's can issue one, and only one request can remove it."""
    code = secrets.token_urlsafe(24)
    path = _code_file(home, code)
    path.parent.mkdir(mode=0o700, exist_ok=True)
    _drop_expired(path.parent)
    path.touch()
    return code


def redeem(home: Path, code: str) -> None:
    path = _code_file(home, code)
    _drop_expired(path.parent)
    try:
        path.unlink()
    except FileNotFoundError:
        raise WinnowError(
            "bad-code",
            f"This pairing link has been used or has expired. Run `{command_name()} open` for a new one.",
        ) from None


def _code_file(home: Path, code: str) -> Path:
    return home / "pairing" / hashlib.sha256(code.encode()).hexdigest()


def _drop_expired(folder: Path) -> None:
    for path in folder.glob("*"):
        with suppress(FileNotFoundError):
            if time.time() - path.stat().st_mtime > CODE_LIFETIME_SECONDS:
                path.unlink()
