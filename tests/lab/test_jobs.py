import os
import socket
import stat
from concurrent.futures.process import BrokenProcessPool

import numpy as np
import pytest

from support import corpus
from support.lab import lab, refused
from winnow.errors import WinnowError
from winnow_lab import progress
from winnow_lab.training import cache, jobs
from winnow_lab.training.jobs import Jobs

DONE = []


def count(text):
    DONE.append(text)
    return len(text)


@pytest.fixture
def cached(tmp_path):
    DONE.clear()
    return lambda *texts: list(
        Jobs(tmp_path / "cache", 1).map(count, [(text,) for text in texts], "Counting")
    )


@pytest.fixture
def steps(monkeypatch):
    """The names of the steps that really ran."""
    ran, run = [], jobs._steadily
    monkeypatch.setattr(jobs, "_steadily", lambda step, call: ran.append(step.__name__) or run(step, call))
    return ran


def test_only_new_calls_are_made(cached):
    assert cached("a", "ccc") == [1, 3]
    assert cached("ccc", "bb", "bb", "a", "dddd") == [3, 2, 2, 1, 4]
    assert DONE.count("a") == DONE.count("ccc") == 1


def test_a_damaged_entry_is_made_again(cached, tmp_path):
    cached("abc")
    for entry in tmp_path.rglob("output.pkl"):
        entry.write_bytes(entry.read_bytes()[:5])
    assert cached("abc") == [3]


def test_the_cache_is_private_and_holds_no_arguments(cached, tmp_path):
    cached("A confidential article")
    assert os.name == "nt" or stat.S_IMODE((tmp_path / "cache").stat().st_mode) == 0o700
    assert not [
        path for path in tmp_path.rglob("*") if path.is_file() and b"confidential" in path.read_bytes()
    ]


def test_the_cache_stays_within_its_size(cached, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 1000)
    cached(*("a" * size for size in range(50)))
    assert 0 < sum(path.stat().st_size for path in tmp_path.rglob("output.pkl")) <= 1000
    assert len(list(tmp_path.rglob("output.pkl"))) < 50


def test_a_stopped_run_resumes(tmp_path, steps, monkeypatch):
    command = "train", corpus.write(tmp_path / "a.csv", corpus.rows(30)), "--out", tmp_path / "model"

    def ctrl_c(results, doing, total):
        for result in results:
            if doing.startswith("Fitting"):
                raise KeyboardInterrupt
            yield result

    with monkeypatch.context() as patch:
        patch.setattr(progress, "show_progress", ctrl_c)
        assert "Run the same command to resume" in refused(*command)
    assert not (tmp_path / "model").exists()
    steps.clear()
    lab(*command)
    assert set(steps) == {"encode", "_fit_without"}


def test_large_steps_run_one_at_a_time(monkeypatch):
    monkeypatch.setattr(jobs, "WORKING_BYTES", 5000)
    DONE.clear()
    assert list(Jobs().map(count, [(np.zeros(100),)] * 2, "Counting")) == [100, 100]
    assert len(DONE) == 2  # in this process


def test_a_worker_that_dies_gets_a_message():
    with pytest.raises(WinnowError, match="--jobs 1") as raised:
        list(Jobs(workers=2).map(os._exit, [(1,), (1,)], "Dying"))
    assert isinstance(raised.value.__cause__, BrokenProcessPool)


def test_a_cluster_that_is_not_there(monkeypatch):
    monkeypatch.setattr(jobs, "CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:  # Bound, so that nobody else has the port, but not listening.
        ours.bind(("127.0.0.1", 0))
        with (
            pytest.raises(WinnowError, match="No Dask scheduler"),
            jobs.dask_cluster(f"127.0.0.1:{ours.getsockname()[1]}"),
        ):
            pass


def test_a_log_gets_a_line_now_and_then(monkeypatch, capsys):
    assert list(progress.show_progress("ab", "Reading", 2)) == ["a", "b"]
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(progress, "LOG_SECONDS", -1)
    list(progress.show_progress("ab", "Reading", 2))
    assert capsys.readouterr() == ("", "Reading: 1 of 2\nReading: 2 of 2\n")
