"""What the `winnow` and `winnow-lab` commands share."""

import filecmp
import importlib
import io
import pkgutil
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from functools import cache
from typing import Any

import click

from winnow.errors import WinnowError

# Control characters drive the terminal, direction overrides reorder a line, and surrogates can't be printed.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]+")
_CONTROL_CODES = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202d\u202e]+")


def plain(text: str) -> str:
    """Text from a page, a file or a feed as one line that is safe to print."""
    return _UNPRINTABLE.sub(" ", text)


def printable(text: str) -> str:
    """The same for text of many lines: it keeps its tabs and line breaks."""
    return _CONTROL_CODES.sub(" ", text)


@cache
def command_name(program: str = "winnow") -> str:
    """What to type to run this installation's `winnow` or `winnow-lab`, which may not be on the path."""
    own = shutil.which(program, path=sysconfig.get_path("scripts"))
    on_path = shutil.which(program)
    if own and on_path and filecmp.cmp(on_path, own):  # pipx and uv link to it, or copy it.
        return program
    module = "winnow_server" if program == "winnow" else "winnow_lab"
    words = [own] if own else [sys.executable, "-m", module]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


class CommandFolder(click.Group):
    """A group with one module of `package` per command, imported on use, whose faults show as one message."""

    def __init__(self, *args: Any, package: str, **kwargs: Any) -> None:
        kwargs.setdefault("context_settings", {"help_option_names": ["-h", "--help"]})
        super().__init__(*args, **kwargs)
        self.package = package

    def list_commands(self, ctx: click.Context) -> list[str]:
        modules = pkgutil.iter_modules(importlib.import_module(self.package).__path__)
        return sorted(
            module.name.replace("_", "-")
            for module in modules
            if not module.ispkg and not module.name.startswith("_")
        )

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        name = cmd_name.replace("-", "_")
        command: click.Command = getattr(importlib.import_module(f"{self.package}.{name}"), name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            # Redirected output would otherwise be in Windows' local code page, which lacks most letters.
            sys.stdout.reconfigure(encoding="utf-8", errors="replace")
        try:
            return super().invoke(ctx)
        except WinnowError as error:
            raise click.ClickException("\n".join(map(plain, error.message.split("\n")))) from error
        except BrokenPipeError:
            raise  # The reader, such as `head`, has had enough: click ends quietly.
        except OSError as error:
            place = f": {error.filename}" if error.filename else ""
            raise click.ClickException(plain(f"{error.strerror or error}{place}")) from error
