import pytest

from support.flags import installation
from support.server import Server


@pytest.fixture
def ada(tmp_path):
    return installation(tmp_path / "ada", "Ada Quill", "Harbour Checks")


@pytest.fixture
def ben(tmp_path):
    return installation(tmp_path / "ben", "Ben Osei")


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("home")) as server:
        yield server


@pytest.fixture
def call(server):
    """A paired call that must give `status`. The result is the answer's JSON."""

    def call(method, route, status=200, **options):
        response = server.call(method, route, paired=True, **options)
        assert response.status_code == status, response.text
        return response.content and response.json()

    return call
