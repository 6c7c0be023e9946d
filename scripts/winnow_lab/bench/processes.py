"""Running Winnow as its users do: through its commands, and over HTTP."""

import json
import os
import re
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from time import perf_counter, sleep
from typing import Any

import psutil

from winnow.errors import WinnowError

WINNOW = ("-m", "winnow_server")
LAB = ("-m", "winnow_lab")
_POLL_SECONDS = 0.1


@dataclass(frozen=True, slots=True)
class Cost:
    seconds: float
    megabytes: float
    """The peak resident memory of the largest process."""


def python(home: Path, *arguments: object) -> Cost:
    """Run Python to its end, with `home` for Winnow's data folder."""
    start, peak = perf_counter(), 0.0
    with tempfile.TemporaryFile() as errors, _start(home, arguments, subprocess.DEVNULL, errors) as process:
        waiting = threading.Thread(target=process.wait)
        waiting.start()
        while waiting.is_alive():
            peak = max(peak, _megabytes(process.pid))
            waiting.join(_POLL_SECONDS)
        if process.returncode:
            errors.seek(0)
            raise _failure(" ".join(map(str, arguments)), errors.read().decode(errors="replace"))
    return Cost(perf_counter() - start, peak)


class Server:
    """One open connection to a running server, as a browser keeps."""

    def __init__(self, home: Path, process: psutil.Process, connection: HTTPConnection) -> None:
        self.process, self._home, self._connection = process, home, connection
        self._headers = {"X-Winnow": "1", "Content-Type": "application/json"}

    def pair(self) -> None:
        with _start(self._home, (*WINNOW, "open", "--print"), subprocess.PIPE, None) as process:
            code = process.communicate()[0].decode().strip().rpartition("code=")[2]
        self._headers["Authorization"] = f"Bearer {self.call('pair', encode(code=code))['token']}"

    def settle(self) -> None:
        """Wait until imported leads are assessed, which would compete with what is timed."""
        while self.call("flags/counts")["unassessed"]:
            sleep(_POLL_SECONDS)

    def call(self, route: str, body: bytes | None = None) -> Any:
        self._connection.request("POST" if body else "GET", f"/api/v1/{route}", body, self._headers)
        response = self._connection.getresponse()
        answer = response.read()
        if response.status != 200:
            raise _failure(route, answer.decode(errors="replace"))
        return json.loads(answer)


def encode(**fields: str | None) -> bytes:
    """A request's body, made ahead so that only the server and the transfer are timed."""
    return json.dumps({name: value for name, value in fields.items() if value}, ensure_ascii=False).encode()


@contextmanager
def serve(home: Path) -> Iterator[Server]:
    with _start(home, (*WINNOW, "serve", "--no-open", "--port", 0), subprocess.PIPE, None) as process:
        try:
            said = process.stdout.readline().decode() if process.stdout else ""
            if not (address := re.search(r"http://([\d.]+:\d+)", said)):
                raise _failure("winnow serve", said)
            with closing(HTTPConnection(address[1])) as connection:
                yield Server(home, psutil.Process(process.pid), connection)
        finally:
            process.kill()


def _start(home: Path, arguments: tuple[object, ...], out: int, errors: Any) -> subprocess.Popen[bytes]:
    environment = os.environ | {"WINNOW_HOME": str(home)}
    return subprocess.Popen(
        [sys.executable, *map(str, arguments)], stdout=out, stderr=errors, env=environment
    )


def _megabytes(pid: int) -> float:
    try:
        parent = psutil.Process(pid)
        return float(max(each.memory_info().rss for each in (parent, *parent.children(recursive=True))) / 1e6)
    except psutil.Error:  # It has just ended.
        return 0.0


def _failure(what: str, said: str) -> WinnowError:
    return WinnowError("bench-failed", f"The benchmark stopped because `{what}` failed:\n{said[-1000:]}")
