"""The `winnow-lab` command, run in this process to spare its imports."""

import json
import re
import sys

from click.testing import CliRunner

from winnow_lab.cli import main

WINNOW_LAB = [sys.executable, "-m", "winnow_lab"]


def lab(*arguments):
    """What the command prints. It must succeed."""
    done = _run(arguments)
    assert done.exit_code == 0, done.output
    return done.stdout


def lab_json(*arguments):
    return json.loads(lab(*arguments, "--json"))


def measures_missing(section, patterns):
    """Those that a quick run of the benchmark's section does not report."""
    report = lab("bench", "--quick", section)
    return [pattern for pattern in patterns if not re.search(pattern, report)]


def refused(*arguments):
    """The message with which the command fails."""
    done = _run(arguments)
    assert done.exit_code, done.output
    return done.stderr


def _run(arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
