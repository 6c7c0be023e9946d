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
from winnow_evidence.home import data_dir
from winnow_server.installation import autostart, extension_files, running


class Finding(NamedTuple):
    state: Literal["ok", "note", "fault"]
    text: str


def examine(model: Path | None) -> Iterator[tuple[str, Finding]]:
    system = f"Python {platform.python_version()} on {platform.system()}"
    yield "Winnow", Finding("ok", f"{version('winnow-news')}, {system}")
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


def _attempt(examination: Callable[[], Finding]) -> Finding:
    try:
        return examination()
    except WinnowError as error:
        return Finding("fault", error.message)
    except OSError as error:
        return Finding("fault", f"{error}. Check its permissions and the free space on its disk.")
    except ImportError as error:
        return Finding("fault", f"A library is missing or broken ({error}). Install Winnow again.")


def _model(model: Path | None) -> Finding:
    from winnow.checker import Checker

    checker = Checker.load(model)
    checker.check(html="<p>Reading a page needs libraries that the model does not.</p>")
    manifest = checker.bundle.manifest
    return Finding("ok", f"{manifest.name} ({', '.join(manifest.classes)})")


def _data_folder() -> Finding:
    home = data_dir()
    tempfile.TemporaryFile(dir=home).close()
    return Finding("ok", str(home))


def _server(home: Path) -> Finding:
    import winnow_server.app  # noqa: F401  A missing library shows here.

    port = running.last_port(home)
    if health := running.health(port):
        if health.get("version") != version("winnow-news"):
            return Finding("fault", f"Version {health.get('version')} is still running. Restart it.")
        hint = "" if port == running.DEFAULT_PORT else f" The extension's options must say port {port}."
        return Finding("ok", f"Running at {running.address(port)}{hint}")
    with suppress(OSError), socket.create_connection((running.HOST, port), timeout=3):
        return Finding("fault", f"Another program has port {port}. Run `winnow serve --port` with another.")
    return Finding("note", "Not running. Start it with `winnow serve`.")


def _autostart(home: Path) -> Finding:
    system = autostart.launcher()
    if not system.file.exists():
        return Finding("note", "Off. `winnow autostart on` runs the server at login.")
    if not autostart.starts_this_installation(system, home):
        return Finding("fault", f"{system.file} starts another installation. Run `winnow autostart on`.")
    return Finding("ok", f"On ({system.file})")


def _extension(home: Path) -> Finding:
    folder = extension_files.installed_copy(home)
    if not folder.exists():
        return Finding("note", "Not set up yet. Run `winnow extension`.")
    if not extension_files.is_current(home):
        return Finding("fault", "Out of date. Run `winnow extension`, then reload it in the browser.")
    return Finding("ok", str(folder))


def _flags(home: Path) -> Finding:
    from winnow_evidence.flags.store import FlagStore

    database = FlagStore(home).database
    if not database.path.exists():
        return Finding("ok", "None yet")
    with database.write():  # Nothing is written, but the file is verified as for a write.
        return Finding("ok", str(database.path))


def _factchecks(home: Path) -> Finding:
    from winnow_evidence.factchecks.collection import FactChecks

    status = FactChecks(home).status()
    return _holdings(status["problem"], status["count"], status["updated"], "factchecks")


def _site_ratings(home: Path) -> Finding:
    from winnow_evidence.sites.lists.ratings import SiteRatings

    status = SiteRatings(home).status()
    return _holdings(status["problem"], status["count"], status["updated"], "sites")


def _holdings(problem: str | None, count: int, updated: str | None, command: str) -> Finding:
    if problem:
        return Finding("fault", problem)
    if not count:
        return Finding("note", f"None loaded. `winnow {command} update` downloads them.")
    return Finding("ok", f"{count:,}, updated {str(updated)[:10]}")
