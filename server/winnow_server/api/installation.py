"""What is running, and pairing with it."""

from importlib.metadata import version
from pathlib import Path

from flask import Blueprint
from pydantic import BaseModel

from winnow_server.access import API, is_paired, require_token
from winnow_server.api.check import current_checker
from winnow_server.api.endpoint import endpoint
from winnow_server.installation import pairing
from winnow_server.installation.extension_files import installed_copy
from winnow_server.installation.running import API_VERSION


class RunningModel(BaseModel):
    name: str
    classes: list[str]


class Health(BaseModel):
    name: str
    version: str
    api: int
    model: RunningModel


class Installation(BaseModel):
    extension_folder: str
    paired: bool


class Code(BaseModel):
    code: str


class Token(BaseModel):
    token: str


def blueprint(home: Path, token: str) -> Blueprint:
    routes = Blueprint("installation", __name__)
    release = version("winnow-news")

    @routes.get(f"{API}health")
    @endpoint(answer=Health)
    def health() -> dict[str, object]:
        """The versions of the server, its API and its model."""
        manifest = current_checker().bundle.manifest
        model = {"name": manifest.name, "classes": list(manifest.classes)}
        return {"name": "winnow", "version": release, "api": API_VERSION, "model": model}

    @routes.get(f"{API}installation")
    @endpoint(answer=Installation)
    def installation() -> dict[str, object]:
        """Where to load the extension from, and whether the caller's token is good."""
        return {"extension_folder": str(installed_copy(home)), "paired": is_paired()}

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
