import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def data():
    folder = Path(os.environ.get("WINNOW_DATA", ""))
    if not (folder / "articles").is_dir():
        pytest.fail(f"No evaluation data in '{folder}'. Run: make quality DATA=DIR")
    return folder
