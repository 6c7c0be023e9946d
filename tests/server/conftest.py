import pytest
from click.testing import CliRunner

from support.server import Server
from winnow.checker import Checker
from winnow_server.cli import main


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
