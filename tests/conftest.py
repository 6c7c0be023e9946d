import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick", max_examples=50, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """No test touches the user's own data folder."""
    monkeypatch.setenv("WINNOW_HOME", str(tmp_path / "winnow-home"))
