"""What is running, setting it up, and pairing with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

from flask import Blueprint, current_app
from pydantic import BaseModel, Field

from winnow.checker import Checker
from winnow.errors import WinnowError
from winnow.terminal import command_name
from winnow_server.access import API, is_paired, require_token
from winnow_server.api.endpoint import endpoint
from winnow_server.installation import autostart, extension_files, pairing
from winnow_server.installation.running import API_VERSION


class RunningModel(BaseModel):
    name: str
    classes: list[str]


class Health(BaseModel):
    name: str
    version: str
    api: int
    model: RunningModel
    command: str = Field(description="What to type for `winnow` on this computer")
    lab_command: str = Field(description="The same for `winnow-lab`")


class Autostart(BaseModel):
    start_at_login: bool


class Installation(Autostart):
    extension_folder: str
    paired: bool


class Code(BaseModel):
    code: str


class Token(BaseModel):
    token: str


def blueprint(checker: Checker, home: Path, token: str) -> Blueprint:
    routes = Blueprint("installation", __name__)
    release = version("winnow-news")

    @routes.get(f"{API}health")
    @endpoint(answer=Health)
    def health() -> dict[str, object]:
        """The versions of the server, its API and its model."""
        manifest = checker.bundle.manifest
        model = {"name": manifest.name, "classes": list(manifest.classes)}
        commands = {"command": command_name(), "lab_command": command_name("winnow-lab")}
        return {"name": "winnow", "version": release, "api": API_VERSION, "model": model, **commands}

    @routes.get(f"{API}installation")
    @endpoint(answer=Installation)
    def installation() -> dict[str, object]:
        """Where to load the extension from, whether the caller's token is good, and autostart's state."""
        system = autostart.launcher()
        return {
            "extension_folder": str(
                extension_files.visible_copy(home) or extension_files.installed_copy(home)
            ),
            "paired": is_paired(),
            "start_at_login": autostart.starts_this_installation(system, home),
        }

    @routes.post(f"{API}installation/copy")
    @require_token
    @endpoint(answer=Installation)
    def copy_extension() -> Any:
        """Keep a copy of the extension in Downloads, where any browser can read it."""
        with _writing():
            extension_files.make_visible_copy(home)
        return installation()

    @routes.put(f"{API}autostart")
    @require_token
    @endpoint(body=Autostart, answer=Installation)
    def start_at_login(body: Autostart) -> Any:
        """Start this server, with its port and model, at every login; or stop doing so."""
        with _writing():
            if body.start_at_login:
                autostart.enable(autostart.launcher(), current_app.config["SERVE_COMMAND"], home)
            else:
                autostart.disable(autostart.launcher())
        return installation()

    @routes.post(f"{API}pair")
    @endpoint(body=Code, answer=Token)
    def pair(body: Code) -> dict[str, str]:
        """Trade a one-use code for the token."""
        pairing.redeem(home, body.code)
        return {"token": token}

    @routes.post(f"{API}pair/code")
    @require_token
    @endpoint(answer=Code)
    def another_code() -> dict[str, str]:
        """A further code, with which a paired page pairs the extension."""
        return {"code": pairing.new_code(home)}

    return routes


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"Can't write {error.filename}: {error.strerror}. Check its permissions and the free space."
        raise WinnowError("cannot-write", message) from error
