import os
import signal
import socket
import subprocess
import sys
import time

import pytest

from support import story
from support.server import WINNOW, Server, run_winnow
from winnow.terminal import command_name

# `winnow`, reporting each connection or name look-up that it attempts.
WATCHED = """
import sys
events = {"socket.connect", "socket.getaddrinfo", "socket.sendto"}
sys.addaudithook(lambda event, _: event in events and print(event))
from winnow_server.cli import main
main()
"""


def test_it_makes_no_request_and_keeps_and_logs_nothing(tmp_path):
    with Server(tmp_path, command=[sys.executable, "-u", "-c", WATCHED]) as server:
        assert server.call("GET", "health").ok  # By now waitress has looked up its own address.
        at_start = server.output()
        for route in ("check", "evidence"):
            assert server.call("POST", route, json={"html": story.page(), "url": story.URL}, paired=True).ok
        assert server.call("POST", "check", json={"url": story.URL}).status_code == 400
        assert server.call("GET", f"nothing?{story.URL}").status_code == 404
        assert server.output() == at_start

    assert os.name == "nt" or "connect" not in at_start  # On Windows, waitress connects to itself.
    stored = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert b"ellery-courier" not in stored
    assert b"Oakhurst" not in stored


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals and a shell")
def test_it_opens_a_paired_home_page_and_stops_on_ctrl_c(tmp_path):
    opened = tmp_path / "opened"
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}.new" && mv "{opened}.new" "{opened}"\n')
    browser.chmod(0o700)
    server = Server(tmp_path, env={"BROWSER": str(browser)})
    server.command.remove("--no-open")
    with server:
        deadline = time.monotonic() + 30
        while not opened.exists() and time.monotonic() < deadline:
            time.sleep(0.02)
        address, _, code = opened.read_text().strip().partition("#code=")
        assert address == f"{server.url}/"
        assert server.call("POST", "pair", json={"code": code}).json() == {"token": server.token}
        assert code not in server.output()

        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0
        assert "Traceback" not in server.output()


def test_open_pairs_with_the_running_server_on_whatever_port(shared_server):
    link = run_winnow("open", "--print", home=shared_server.home).stdout.strip()
    address, _, code = link.partition("#code=")
    assert address == f"{shared_server.url}/"
    assert shared_server.call("POST", "pair", json={"code": code}).ok


def test_open_says_when_no_server_runs(tmp_path):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        (tmp_path / "port").write_text(str(unused.getsockname()[1]))
        done = run_winnow("open", home=tmp_path)
    assert (done.returncode, done.stderr) == (
        1,
        f"Error: Winnow is not running. Start it with `{command_name()} serve`.\n",
    )


def test_a_busy_port_says_who_has_it(shared_server):
    assert "already running" in run_winnow("serve", "--no-open", "--port", shared_server.port).stderr
    with socket.create_server(("127.0.0.1", 0)) as other:
        done = run_winnow("serve", "--no-open", "--port", other.getsockname()[1])
    assert done.returncode == 1
    assert "Another program" in done.stderr


def test_a_damaged_bundle_gets_one_message(tmp_path):
    (tmp_path / "manifest.json").write_text("{")
    done = run_winnow("serve", "--no-open", "--port", 0, "--model", tmp_path)
    assert done.returncode == 1
    assert str(tmp_path) in done.stderr


def test_a_data_folder_that_cannot_be_made_gets_one_message(tmp_path):
    (tmp_path / "file").touch()
    assert "Set WINNOW_HOME" in run_winnow("extension", home=tmp_path / "file" / "home").stderr


def test_help_imports_nothing_slow():
    imports = subprocess.run(
        [WINNOW[0], "-X", "importtime", *WINNOW[1:], "--help"], capture_output=True, text=True
    )
    names = {line.rpartition("|")[2].strip() for line in imports.stderr.splitlines()}
    assert "click" in names
    assert not names & {"numpy", "flask", "pydantic", "rich", "lxml", "requests"}
