"""The systems' own programs are replaced by ones that record their arguments."""

import os
import plistlib
import shlex
import sys
from pathlib import Path

import pytest

from support.server import Server
from winnow.errors import WinnowError
from winnow_server.installation import autostart

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in programs are shell scripts")

COMMAND = ["/opt/my apps/100% $PY/python", "serve", "--no-open"]
HOME = Path("/data/Zoë & Co")


@pytest.fixture(autouse=True)
def calls(tmp_path, monkeypatch):
    for name in ("systemctl", "launchctl", "cmd"):
        (tmp_path / name).write_text(
            f'#!/bin/sh\necho "{name} $*" >> "{tmp_path}/calls"\nexit ${{STATUS:-0}}\n'
        )
        (tmp_path / name).chmod(0o700)
    for variable in ("PATH", "HOME", "APPDATA", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    return lambda: (tmp_path / "calls").read_text().splitlines()


def on_then_off(platform):
    system = autostart.launcher(platform)
    autostart.switch_on(system, COMMAND, HOME)
    written = system.file.read_bytes()
    autostart.switch_off(system)
    assert not system.file.exists()
    return system.file, written


def test_linux_gets_a_systemd_user_unit(calls, tmp_path):
    file, unit = on_then_off("linux")
    assert file == tmp_path / "systemd/user/winnow.service"
    assert 'ExecStart=":/opt/my apps/100%% $PY/python" "serve" "--no-open"\n' in unit.decode()
    assert 'Environment="WINNOW_HOME=/data/Zoë & Co"\n' in unit.decode()
    assert "StandardOutput=append:/data/Zoë & Co/server.log\n" in unit.decode()
    steps = [call.removeprefix("systemctl --user ").removesuffix(" winnow.service") for call in calls()]
    assert steps == ["stop", "daemon-reload", "enable", "start", "stop", "disable"]


def test_macos_gets_a_launchd_agent(calls, tmp_path):
    file, written = on_then_off("darwin")
    agent = plistlib.loads(written)
    assert file == tmp_path / f"Library/LaunchAgents/{agent['Label']}.plist"
    assert (agent["ProgramArguments"], agent["RunAtLoad"]) == (COMMAND, True)
    assert agent["EnvironmentVariables"] == {"WINNOW_HOME": str(HOME)}
    session = f"gui/{os.getuid()}"
    assert agent["StandardErrorPath"] == str(HOME / "server.log")
    stop = f"launchctl bootout {session}/{agent['Label']}"
    assert calls() == [stop, f"launchctl bootstrap {session} {file}", stop]


def test_a_restart_on_macos_waits_for_the_old_server_to_go(tmp_path, monkeypatch):
    monkeypatch.setattr(autostart, "PAUSE_SECONDS", 0)
    busy_once = f'[ "$1" = bootout ] || [ -e "{tmp_path}/gone" ] && exit 0\n: > "{tmp_path}/gone"\nexit 5\n'
    (tmp_path / "launchctl").write_text(f"#!/bin/sh\n{busy_once}")
    system = autostart.launcher("darwin")
    autostart.switch_on(system, COMMAND, HOME)
    assert system.file.exists() and (tmp_path / "gone").exists()


def test_the_home_pages_switch_leaves_the_running_server_alone(calls, tmp_path):
    with Server(tmp_path) as server:
        assert server.call("PUT", "autostart", json={"start_at_login": True}).status_code == 401
        for wanted in (True, False):
            answer = server.call("PUT", "autostart", json={"start_at_login": wanted}, paired=True).json()
            assert answer["start_at_login"] is autostart.launcher().file.exists() is wanted
            assert not wanted or str(server.port).encode() in autostart.launcher().file.read_bytes()
    assert sys.platform == "darwin" or not [call for call in calls() if " stop " in call or " start " in call]


def test_windows_gets_a_script_in_the_start_up_folder(calls, tmp_path):
    file, script = on_then_off("win32")
    assert file.parent == tmp_path / "Microsoft/Windows/Start Menu/Programs/Startup"
    assert script.decode().split("\r\n")[2:4] == [
        'set "WINNOW_HOME=/data/Zoë & Co"',
        'start "" "/opt/my apps/100%% $PY/python" "serve" "--no-open"',
    ]
    assert calls() == [f"cmd /c call {file}"]


def test_a_refusal_leaves_nothing_behind_and_gives_the_command(monkeypatch):
    monkeypatch.setenv("STATUS", "1")
    system = autostart.launcher("linux")
    with pytest.raises(WinnowError, match="serve --no-open"):
        autostart.switch_on(system, COMMAND, HOME)
    assert not system.file.exists()


@pytest.mark.parametrize("platform", ["linux", "darwin", "win32"])
def test_an_entry_for_another_python_is_noticed(platform):
    system = autostart.launcher(platform)
    for command, current in [(autostart.serve_command(9), True), (COMMAND, False)]:
        autostart.switch_on(system, command, HOME)
        assert autostart.starts_this_installation(system, HOME) is current


def test_the_command_installs_a_line_that_really_serves(command, tmp_path):
    assert command("autostart", "on", "--port", 9000).exit_code == 0
    file = autostart.launcher().file
    if sys.platform == "darwin":
        words = plistlib.loads(file.read_bytes())["ProgramArguments"]
    else:
        words = shlex.split(file.read_text().partition("ExecStart=")[2].splitlines()[0].replace(":", "", 1))
    assert words[-4:] == ["serve", "--no-open", "--port", "9000"]
    with Server(tmp_path, command=words[:-4]) as server:
        assert server.call("GET", "health").ok

    assert command("autostart", "off").exit_code == command("autostart", "off").exit_code == 0
    assert not file.exists()
