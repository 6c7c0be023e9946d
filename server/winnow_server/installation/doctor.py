"""What is right and wrong with an installation."""

import platform
import socket
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Literal, NamedTuple

from winnow.errors import WinnowError
from winnow.terminal import command_name
from winnow_evidence.home import data_dir
from winnow_server.installation import autostart, extension_files, running


class Diagnosis(NamedTuple):
    state: Literal["ok", "note", "fault"]
    text: str


def examine(model: Path | None) -> Iterator[tuple[str, Diagnosis]]:
    system = f"Python {platform.python_version()} on {platform.system()}"
    yield "Winnow", Diagnosis("ok", f"{version('winnow-news')}, {system}")
    yield "Model", _attempt(partial(_model, model))
    yield "Data folder", (folder := _attempt(_data_folder))
    if folder.state != "fault":
        for topic, examination in {
            "Server": _server,
            "Autostart": _autostart,
            "Extension": _extension,
            "Flags": _flags,
            "Fact-checks": _factchecks,
            "Site ratings": _site_ratings,
        }.items():
            yield topic, _attempt(partial(examination, data_dir()))


def _attempt(examination: Callable[[], Diagnosis]) -> Diagnosis:
    try:
        return examination()
    except WinnowError as error:
        return Diagnosis("fault", error.message)
    except OSError as error:
        return Diagnosis("fault", f"{error}. Check its permissions and the free space on its disk.")
    except ImportError as error:
        return Diagnosis("fault", f"A library is missing or broken ({error}). Install Winnow again.")


def _model(model: Path | None) -> Diagnosis:
    from winnow.checker import Checker

    checker = Checker.load(model)
    checker.check(html="<p>Reading a page needs libraries that the model does not.</p>")
    manifest = checker.bundle.manifest
    return Diagnosis("ok", f"{manifest.name} ({', '.join(manifest.classes)})")


def _data_folder() -> Diagnosis:
    home = data_dir()
    tempfile.TemporaryFile(dir=home).close()
    return Diagnosis("ok", str(home))


def _server(home: Path) -> Diagnosis:
    import winnow_server.app  # noqa: F401  A missing library shows here.

    port = running.last_port(home)
    if health := running.health(port):
        if health.get("version") != version("winnow-news"):
            return Diagnosis("fault", f"Version {health.get('version')} is still running. Restart it.")
        hint = "" if port == running.DEFAULT_PORT else f" The extension's options must say port {port}."
        return Diagnosis("ok", f"Running at {running.address(port)}{hint}")
    with suppress(OSError), socket.create_connection((running.HOST, port), timeout=3):
        return Diagnosis(
            "fault", f"Another program has port {port}. Run `{command_name()} serve --port` with another."
        )
    return Diagnosis("note", f"Not running. Start it with `{command_name()} serve`.")


def _autostart(home: Path) -> Diagnosis:
    system = autostart.launcher()
    if not system.file.exists():
        return Diagnosis("note", f"Off. `{command_name()} autostart on` runs the server at login.")
    if not autostart.starts_this_installation(system, home):
        return Diagnosis(
            "fault", f"{system.file} starts another installation. Run `{command_name()} autostart on`."
        )
    return Diagnosis("ok", f"On ({system.file}). Its log is {autostart.log_file(home)}")


def _extension(home: Path) -> Diagnosis:
    folder = extension_files.installed_copy(home)
    if not folder.exists():
        return Diagnosis("note", f"Not set up yet. Run `{command_name()} extension`.")
    if not extension_files.is_current(home):
        return Diagnosis(
            "fault", f"Out of date. Run `{command_name()} extension`, then reload it in the browser."
        )
    return Diagnosis("ok", str(extension_files.visible_copy(home) or folder))


def _flags(home: Path) -> Diagnosis:
    from winnow_evidence.flags.store import FlagStore

    database = FlagStore(home).database
    if not database.path.exists():
        return Diagnosis("ok", "None yet")
    with database.write():  # Nothing is written, but the file is verified as for a write.
        return Diagnosis("ok", str(database.path))


def _factchecks(home: Path) -> Diagnosis:
    from winnow_evidence.factchecks.collection import FactChecks

    status = FactChecks(home).status()
    held = _holdings(status["problem"], status["count"], status["updated"], "factchecks")
    if held.state == "ok" and status["limitation"]:
        return Diagnosis("note", f"{held.text}. {status['limitation']}")
    return held


def _site_ratings(home: Path) -> Diagnosis:
    from winnow_evidence.sites.lists.ratings import SiteRatings

    status = SiteRatings(home).status()
    return _holdings(status["problem"], status["count"], status["updated"], "sites")


def _holdings(problem: str | None, count: int, updated: str | None, command: str) -> Diagnosis:
    if problem:
        return Diagnosis("fault", problem)
    if not count:
        return Diagnosis("note", f"None loaded. `{command_name()} {command} update` downloads them.")
    return Diagnosis("ok", f"{count:,}, updated {str(updated)[:10]}")
