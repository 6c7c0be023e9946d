import json

import pytest

from support.published import Publisher, add_encoder, add_factchecks, feed
from winnow_evidence.factchecks import FactChecks
from winnow_evidence.home import data_dir


@pytest.fixture(scope="session")
def loaded(tmp_path_factory):
    """For tests that only look things up."""
    return add_factchecks(tmp_path_factory.mktemp("factchecks"))


@pytest.fixture
def checks():
    add_encoder(data_dir())
    return FactChecks(data_dir())


@pytest.fixture
def save(tmp_path):
    def save(content, name="checks.json"):
        if not isinstance(content, str | bytes):
            content = json.dumps(content)
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


@pytest.fixture
def publisher(monkeypatch):
    with Publisher(feed()) as publisher:
        monkeypatch.setenv("WINNOW_FACTCHECKS_URL", publisher.url)
        yield publisher
