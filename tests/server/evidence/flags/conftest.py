import pytest

from support.flags import installation


@pytest.fixture
def ada(tmp_path):
    return installation(tmp_path / "ada", "Ada Quill", "Harbour Checks")


@pytest.fixture
def ben(tmp_path):
    return installation(tmp_path / "ben", "Ben Osei")
