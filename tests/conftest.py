import os

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from support.server import Server
from winnow.checker import Checker
from winnow_server.cli import main

settings.register_profile(
    "quick", max_examples=50, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")

# No test downloads the real data. One that updates names a local stand-in.
os.environ.update(WINNOW_FACTCHECKS_URL="nowhere", WINNOW_SITES_URL="nowhere")


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """No test touches the user's own data folder."""
    monkeypatch.setenv("WINNOW_HOME", str(tmp_path / "winnow-home"))


@pytest.fixture(scope="session")
def shipped_checker():
    return Checker.load()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """For tests that store nothing."""
    with Server(tmp_path_factory.mktemp("shared-home")) as server:
        yield server


@pytest.fixture
def command():
    """The `winnow` command in this process, which saves loading the model each time."""

    def command(*arguments, stdin=None):
        return CliRunner().invoke(main, list(map(str, arguments)), stdin, catch_exceptions=False)

    return command
