"""The built wheel, outside the checkout, offline, with its declared dependencies and nothing else."""

import json
import os
import subprocess
import sys
import sysconfig
import venv
from importlib.metadata import Distribution, distribution
from pathlib import Path

import pytest
import requests
from packaging.requirements import Requirement

from support import story
from support.server import Server
from winnow_evidence import assess
from winnow_server.installation.extension_files import is_current

CHECKOUT = Path(__file__).parents[2]

OFFLINE = """
import os, sys

def refuse(event, arguments):
    if event == "socket.connect" and arguments[1][0] != "127.0.0.1":
        os._exit(9)

sys.addaudithook(refuse)
"""


def link_dependencies(requirements, packages, linked, extras=()):
    """Borrow them from this environment, which is much quicker than installing them again."""
    for requirement in map(Requirement, requirements or ()):
        if requirement.marker and not any(
            requirement.marker.evaluate({"extra": each}) for each in ("", *extras)
        ):
            continue
        if (key := (requirement.name, *requirement.extras)) not in linked:
            linked.add(key)
            installed = distribution(requirement.name)
            for name in {file.parts[0] for file in installed.files} - {"..", "__pycache__"}:
                if not (packages / name).exists():
                    (packages / name).symlink_to(installed.locate_file(name))
            link_dependencies(installed.requires, packages, linked, requirement.extras)


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    venv.create(folder, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    packages = Path(paths["purelib"])

    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=CHECKOUT, check=True
    )
    install = ["install", "--no-deps", "--no-index", "--no-compile", *folder.glob("*.whl")]
    subprocess.run([sys.executable, "-m", "pip", "--python", folder, *install], check=True)

    (metadata,) = packages.glob("winnow_news-*.dist-info")
    link_dependencies(Distribution.at(metadata).requires, packages, set())
    assert not (packages / "torch").exists()
    (packages / "sitecustomize.py").write_text(OFFLINE)
    return Path(paths["scripts"])


@pytest.fixture
def run(scripts, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))  # No cache or download of the developer's can help.

    def run(name, *arguments):
        done = subprocess.run([scripts / name, *arguments], cwd=tmp_path, capture_output=True)
        assert (done.returncode, done.stderr.decode()) == (0, "")
        return done.stdout

    return run


def test_it_checks(run, tmp_path):
    (tmp_path / "story.html").write_text(story.page(), encoding="utf-8")
    answer = json.loads(run("winnow", "check", "--json", "story.html"))
    assert answer == {"id": "story.html", **assess(html=story.page())}


def test_it_serves_and_provides_its_extension(run, scripts, tmp_path):
    with Server(tmp_path, command=[scripts / "winnow"]) as server:
        page = {"html": story.page(), "url": story.URL}
        assert server.call("POST", "check", json=page).json()["title"] == story.TITLE
        assert server.call("POST", "evidence", json=page, paired=True).json()["flags"] == []
        for path in ("/", "/desk", "/extension/manifest.json"):
            assert requests.get(server.url + path).ok
    assert is_current(tmp_path)


def test_its_metadata_carries_every_notice(scripts):
    metadata = next(scripts.parent.glob("lib*/**/winnow_news-*.dist-info"))
    listed = Distribution.at(metadata).metadata.get_all("License-File")
    folders = ("shared_model", "server", "scripts", "extension")
    notices = [
        path.relative_to(CHECKOUT).as_posix()
        for name in folders
        for path in (CHECKOUT / name).rglob("NOTICE")
    ]
    assert sorted(listed) == sorted(["LICENSE", *notices])


def test_the_lab_command_shows_its_help_without_the_extra(run):
    assert b"train" in run("winnow-lab", "--help")
