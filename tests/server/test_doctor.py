import socket

import pytest

from winnow.terminal import command_name
from winnow_evidence.home import data_dir
from winnow_server.installation import autostart, running


@pytest.fixture(autouse=True)
def port(tmp_path, monkeypatch):
    """A port and login settings of the test's own, whatever else this machine runs."""
    for variable in ("HOME", "APPDATA", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        running.remember_port(data_dir(), reserved.getsockname()[1])
        yield reserved


def faults(done):
    found = [" ".join(line.split()[1:]) for line in done.stdout.splitlines() if line.startswith("fault")]
    assert done.exit_code == bool(found)
    return found


def test_a_fresh_installation_has_no_fault_and_is_told_what_to_do_next(command):
    done = command("doctor")
    assert faults(done) == []
    assert f"Start it with `{command_name()} serve`" in done.stdout


def test_it_finds_the_running_server(command, shared_server, monkeypatch):
    monkeypatch.setenv("WINNOW_HOME", str(shared_server.home))
    assert f"Running at {shared_server.url}" in command("doctor").stdout


@pytest.mark.parametrize(
    ("name", "topic"),
    [
        ("flags.sqlite", "Flags"),
        ("factchecks.sqlite", "Fact-checks"),
        ("sites.sqlite", "Site ratings"),
        ("extension/manifest.json", "Extension"),
    ],
)
def test_a_damaged_file_is_named_and_left_alone(command, name, topic):
    command("extension")
    (data_dir() / name).write_text("damaged " * 200)
    (fault,) = faults(command("doctor"))
    assert fault.startswith(topic)
    assert (data_dir() / name).read_text() == "damaged " * 200


def test_it_reports_every_fault_in_one_run(command, port, tmp_path):
    port.listen()
    entry = autostart.launcher()
    entry.file.parent.mkdir(parents=True)
    entry.file.write_bytes(entry.render(["/gone/python", "serve", "--no-open"], data_dir()))
    found = faults(command("doctor", "--model", tmp_path / "no-model"))
    assert [fault.split()[0] for fault in found] == ["Model", "Server", "Autostart"]
