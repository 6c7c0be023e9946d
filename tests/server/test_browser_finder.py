"""tools/browsers.py, in a copy, with a PATH of stand-in programs."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="apt is Linux's")


@pytest.fixture
def find(tmp_path):
    (tmp_path / "tools").mkdir()
    script = shutil.copy(Path(__file__).parents[2] / "tools" / "browsers.py", tmp_path / "tools")

    def find(**programs):
        for name, body in programs.items():
            program = tmp_path / name.replace("_", "-")
            program.write_text(f"#!/bin/sh\nPATH={os.defpath}\ncd {tmp_path}\n{body}\n")
            program.chmod(0o700)
        return subprocess.run(
            [sys.executable, script], env={"PATH": str(tmp_path)}, capture_output=True, text=True
        )

    return find


def test_it_installs_only_what_is_missing(find):
    done = find(
        chromium="",
        chromedriver="",
        sudo='shift; name=$1; shift; "./$name" "$@"',
        apt_get="cp chromium firefox-esr",
        micromamba="mkdir -p .tools/bin; cp chromium .tools/bin/geckodriver",
    )
    assert done.returncode == 0
    assert [line.split()[-1] for line in done.stdout.splitlines()] == ["update", "firefox-esr", "geckodriver"]


def test_without_an_installer_it_fails_with_the_commands_to_run(find):
    done = find(firefox="")
    assert done.returncode == 1
    assert "sudo apt-get install -y --no-install-recommends chromium chromium-driver\n" in done.stderr
    assert "conda-forge geckodriver" in done.stderr
