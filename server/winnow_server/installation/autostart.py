"""Running the server at login: a systemd user unit, a launchd agent, or Windows' start-up folder."""

import os
import plistlib
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from winnow.errors import WinnowError
from winnow.terminal import plain

Command = list[str]

LAUNCHD_LABEL = "winnow-news.server"
START_ATTEMPTS = 50  # launchd gives a job 20 seconds to end.
PAUSE_SECONDS = 0.5


@dataclass(frozen=True)
class Launcher:
    """The file that a system reads at login, and the commands that act on it."""

    file: Path
    render: Callable[[Command, Path], bytes]
    start: Command
    stop: Command | None = None
    enable: Sequence[Command] = ()  # Where writing the file is not enough.
    disable: Sequence[Command] = ()
    stops_slowly: bool = False  # launchd refuses a job until the one before is really gone.


def launcher(platform: str = sys.platform) -> Launcher:
    if platform == "win32":
        programs = Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs")
        file = programs / "Startup" / "Winnow.cmd"
        return Launcher(file, _batch_file, start=["cmd", "/c", "call", str(file)])
    if platform == "darwin":
        file = Path.home() / "Library" / "LaunchAgents" / f"{LAUNCHD_LABEL}.plist"
        session = f"gui/{Path.home().stat().st_uid}"
        return Launcher(
            file,
            _launchd_agent,
            start=["launchctl", "bootstrap", session, str(file)],
            stop=["launchctl", "bootout", f"{session}/{LAUNCHD_LABEL}"],
            stops_slowly=True,
        )
    file = Path(
        os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "systemd", "user", "winnow.service"
    )
    systemctl = ["systemctl", "--user"]
    return Launcher(
        file,
        _systemd_unit,
        start=[*systemctl, "start", file.name],
        stop=[*systemctl, "stop", file.name],
        enable=[[*systemctl, "daemon-reload"], [*systemctl, "enable", file.name]],
        disable=[[*systemctl, "disable", file.name]],
    )


def log_file(home: Path) -> Path:
    return home / "server.log"


def serve_command(port: int, model: Path | None = None) -> Command:
    python = Path(sys.executable)
    if (windowless := python.with_name("pythonw.exe")).exists():
        python = windowless
    options = ["--port", str(port), *(["--model", str(model.absolute())] if model else [])]
    return [str(python), "-P", "-m", "winnow_server", "serve", "--no-open", *options]


def enable(system: Launcher, command: Command, home: Path) -> None:
    """From the next login on. A running server is left alone."""
    system.file.parent.mkdir(parents=True, exist_ok=True)
    system.file.write_bytes(system.render(command, home))
    for step in system.enable:
        if not _succeeds(step):
            raise _given_up(system, step, command)


def disable(system: Launcher) -> None:
    if system.file.exists():
        for step in system.disable:
            _succeeds(step)
        system.file.unlink()


def switch_on(system: Launcher, command: Command, home: Path) -> None:
    """Now as well, in place of a server that was started in this way."""
    _stop(system)
    enable(system, command, home)
    for _ in range(START_ATTEMPTS if system.stops_slowly else 1):
        if _succeeds(system.start):
            return
        time.sleep(PAUSE_SECONDS)
    raise _given_up(system, system.start, command)


def switch_off(system: Launcher) -> None:
    _stop(system)
    disable(system)


def _stop(system: Launcher) -> None:
    if system.stop:
        _succeeds(system.stop)  # It fails if the server was not running, which is as good.


def _given_up(system: Launcher, step: Command, command: Command) -> WinnowError:
    disable(system)
    return WinnowError(
        "autostart-failed",
        f"`{' '.join(step)}` failed, so Winnow won't start at login. Add this to the programs that your "
        f"desktop starts instead: `{subprocess.list2cmdline(command)}`",
    )


def starts_this_installation(system: Launcher, home: Path) -> bool:
    """False once the Python that the file names has been moved or replaced."""
    marked = system.render(serve_command(0), home)
    return system.file.exists() and system.file.read_bytes().startswith(marked.partition(b"--no-open")[0])


def _succeeds(command: Command) -> bool:
    nothing = subprocess.DEVNULL
    try:
        return subprocess.run(command, stdin=nothing, stdout=nothing, stderr=nothing).returncode == 0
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
        f"Environment={quoted(f'WINNOW_HOME={home}')}\nRestart=on-failure\nRestartSec=10\n"
        f"StandardOutput=append:{plain(str(log_file(home))).replace('%', '%%')}\n\n"
        "[Install]\nWantedBy=default.target\n"
    ).encode()


def _launchd_agent(command: Command, home: Path) -> bytes:
    agent = {
        "Label": LAUNCHD_LABEL,
        "ProgramArguments": command,
        "EnvironmentVariables": {"WINNOW_HOME": str(home)},
        "StandardOutPath": str(log_file(home)),
        "StandardErrorPath": str(log_file(home)),
        "RunAtLoad": True,
        "KeepAlive": {"Crashed": True},
        "ProcessType": "Interactive",  # Otherwise macOS throttles it.
    }
    return plistlib.dumps(agent, sort_keys=False)


def _batch_file(command: Command, home: Path) -> bytes:
    words = " ".join(f'"{word}"' for word in command)
    script = f'@echo off\r\nchcp 65001 >nul\r\nset "WINNOW_HOME={home}"\r\nstart "" {words}\r\n'
    return script.replace("%", "%%").encode()
