"""Find the browsers and drivers that the tests need, and install the missing ones where that is possible.

What needs no administrator goes to .tools/bin, which the Makefile puts on PATH.
"""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

TOOLS = Path(__file__).resolve().parent.parent / ".tools"


class Program(NamedTuple):
    commands: tuple[str, ...]  # Any one will do.
    apt: str | None
    conda: str | None
    brew: str


PROGRAMS = [
    Program(("chromium", "chromium-browser"), apt="chromium", conda=None, brew="chromium"),
    Program(("chromedriver",), apt="chromium-driver", conda=None, brew="chromedriver"),
    Program(("firefox", "firefox-esr"), apt="firefox-esr", conda="firefox", brew="firefox"),
    Program(("geckodriver",), apt=None, conda="geckodriver", brew="geckodriver"),
]


def missing() -> list[Program]:
    path = os.pathsep.join([str(TOOLS / "bin"), os.environ.get("PATH", "")])
    return [
        program for program in PROGRAMS if not any(shutil.which(name, path=path) for name in program.commands)
    ]


def apt_command(programs: list[Program]) -> list[str]:
    packages = [program.apt for program in programs if program.apt]
    return ["apt-get", "install", "-y", "--no-install-recommends", *packages] if packages else []


def conda_command(programs: list[Program]) -> list[str]:
    packages = [program.conda for program in programs if program.conda]
    action = "install" if (TOOLS / "conda-meta").is_dir() else "create"
    command = ["micromamba", action, "-y", "-p", str(TOOLS), "--override-channels", "-c", "conda-forge"]
    return [*command, *packages] if packages else []


def run(command: list[str]) -> bool:
    print(shlex.join(command), flush=True)
    return subprocess.run(command, stdin=subprocess.DEVNULL).returncode == 0


def install() -> None:
    if (command := apt_command(missing())) and shutil.which("apt-get"):
        as_root = [] if os.geteuid() == 0 else ["sudo", "-n"]  # -n: never wait for a password.
        if not as_root or shutil.which("sudo"):
            run([*as_root, "apt-get", "update"])
            run([*as_root, *command])
    if (command := conda_command(missing())) and shutil.which("micromamba"):
        run(command)


def advice(programs: list[Program]) -> str:
    if sys.platform == "darwin":
        commands = [["brew", "install", *(program.brew for program in programs)]]
    else:
        apt = apt_command(programs)
        commands = [
            apt and ["sudo", *apt],
            conda_command([program for program in programs if not program.apt]),
        ]
    names = ", ".join(program.commands[0] for program in programs)
    steps = "".join(f"\n  {shlex.join(command)}" for command in commands if command)
    return f"The browser tests need these on PATH: {names}. Run this, or your system's equivalent:{steps}"


if __name__ == "__main__":
    install()
    if still_missing := missing():
        sys.exit(advice(still_missing))
