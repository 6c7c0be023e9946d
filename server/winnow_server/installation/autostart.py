"""Running the server at login: a systemd user unit, a launchd agent, or Windows' start-up folder."""

import os
import plistlib
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from winnow.errors import WinnowError

Command = list[str]

LAUNCHD_LABEL = "winnow-news.server"


@dataclass(frozen=True)
class Launcher:
    """The file that a system reads at login, and the commands that act on it at once."""

    file: Path
    render: Callable[[Command, Path], bytes]
    start: list[Command]
    stop: list[Command]


def launcher(platform: str = sys.platform) -> Launcher:
    if platform == "win32":
        programs = Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs")
        file = programs / "Startup" / "Winnow.cmd"
        return Launcher(file, _batch_file, start=[["cmd", "/c", "call", str(file)]], stop=[])
    if platform == "darwin":
        file = Path.home() / "Library" / "LaunchAgents" / f"{LAUNCHD_LABEL}.plist"
        session = f"gui/{Path.home().stat().st_uid}"
        return Launcher(
            file,
            _launchd_agent,
            start=[["launchctl", "bootstrap", session, str(file)]],
            stop=[["launchctl", "bootout", f"{session}/{LAUNCHD_LABEL}"]],
        )
    file = Path(
        os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "systemd", "user", "winnow.service"
    )
    systemctl = ["systemctl", "--user"]
    return Launcher(
        file,
        _systemd_unit,
        start=[[*systemctl, "daemon-reload"], [*systemctl, "enable", "--now", file.name]],
        stop=[[*systemctl, "disable", "--now", file.name]],
    )


def serve_command(options: Sequence[str]) -> Command:
    python = Path(sys.executable)
    if (windowless := python.with_name("pythonw.exe")).exists():
        python = windowless
    return [str(python), "-P", "-m", "winnow_server", "serve", "--no-open", *options]


def switch_on(system: Launcher, command: Command, home: Path) -> None:
    switch_off(system)
    system.file.parent.mkdir(parents=True, exist_ok=True)
    system.file.write_bytes(system.render(command, home))
    for step in system.start:
        if not _succeeds(step):
            switch_off(system)
            raise WinnowError(
                "autostart-failed",
                f"`{' '.join(step)}` failed, so autostart is off. Add this to the programs that your "
                f"desktop starts at login instead: {subprocess.list2cmdline(command)}",
            )


def switch_off(system: Launcher) -> None:
    if system.file.exists():
        for step in system.stop:
            _succeeds(step)  # It fails if the server was not running, which is as good.
        system.file.unlink()


def starts_this_installation(system: Launcher, home: Path) -> bool:
    """False once the Python that the file names has been moved or replaced."""
    marked = system.render(serve_command(["OPTIONS"]), home)
    return system.file.read_bytes().startswith(marked.partition(b"--no-open")[0])


def _succeeds(command: Command) -> bool:
    try:
        return subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL).returncode == 0
    except FileNotFoundError:
        return False


def _systemd_unit(command: Command, home: Path) -> bytes:
    def quoted(word: str) -> str:
        return (
            '"' + word.translate({ord("\\"): r"\\", ord('"'): r"\"", ord("\n"): r"\n", ord("%"): "%%"}) + '"'
        )

    program, *arguments = command
    words = map(quoted, [f":{program}", *arguments])  # The colon keeps a $ as it is.
    return (
        "[Unit]\nDescription=Winnow\nStartLimitIntervalSec=300\nStartLimitBurst=5\n\n"
        f"[Service]\nExecStart={' '.join(words)}\n"
        f"Environment={quoted(f'WINNOW_HOME={home}')}\nRestart=on-failure\nRestartSec=10\n\n"
        "[Install]\nWantedBy=default.target\n"
    ).encode()


def _launchd_agent(command: Command, home: Path) -> bytes:
    agent = {
        "Label": LAUNCHD_LABEL,
        "ProgramArguments": command,
        "EnvironmentVariables": {"WINNOW_HOME": str(home)},
        "RunAtLoad": True,
        "KeepAlive": {"Crashed": True},
        "ProcessType": "Interactive",  # Otherwise macOS throttles it.
    }
    return plistlib.dumps(agent, sort_keys=False)


def _batch_file(command: Command, home: Path) -> bytes:
    words = " ".join(f'"{word}"' for word in command)
    script = f'@echo off\r\nchcp 65001 >nul\r\nset "WINNOW_HOME={home}"\r\nstart "" {words}\r\n'
    return script.replace("%", "%%").encode()
