"""The command that messages name, and `make run` with a .venv that is of no use."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from winnow.terminal import command_name

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell and make")

CHECKOUT = Path(__file__).parents[2]


def test_the_command_works_when_another_winnow_is_on_the_path(tmp_path, monkeypatch):
    (tmp_path / "winnow").write_text("#!/bin/sh\necho another\n")
    (tmp_path / "winnow").chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    command = shlex.split(command_name.__wrapped__())
    assert subprocess.check_output([*command, "--version"]).startswith(b"winnow, version")


@pytest.mark.parametrize(
    ("python", "named", "remade"),
    [("echo 3.15", False, False), ("echo 3.15", True, True), ("exit 1", False, True)],
    ids=["working", "of another Python", "broken"],
)
def test_make_run_remakes_a_venv_only_when_it_must(tmp_path, python, named, remade):
    for name in ("Makefile", "pyproject.toml", ".python-version"):
        shutil.copy2(CHECKOUT / name, tmp_path)
    (tmp_path / ".venv/bin").mkdir(parents=True)
    for name in ("bin/python", "bin/pip", "pyvenv.cfg", "installed"):
        (tmp_path / ".venv" / name).write_text(f"#!/bin/sh\n{python}\n")
        (tmp_path / ".venv" / name).chmod(0o700)
    environment = {"PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])}
    plan = ["make", "--dry-run", "run", *[f"PYTHON={sys.executable}"] * named]
    steps = subprocess.check_output(plan, cwd=tmp_path, env=environment, text=True)
    assert ("venv --clear" in steps) == ("pip install" in steps) == remade
