"""The real `winnow` command, and a real running server."""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import requests

from winnow_server.installation import pairing, running

WINNOW = [sys.executable, "-m", "winnow_server"]


def run_winnow(*arguments, home=None, stdin=b"", env=None, **options):
    """Run the command to its end. `stdout` and `stderr` of the result are text."""
    environment = os.environ | ({"WINNOW_HOME": str(home)} if home else {}) | (env or {})
    command = [*WINNOW, *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, env=environment, timeout=120, **options)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    return done


class Server:
    """`winnow serve` on a free port: `with Server(home) as server`. A restart keeps the port."""

    def __init__(self, home, *arguments, port=0, env=None, command=WINNOW):
        self.home, self.port = Path(home), port
        self.command = [*map(str, command), "serve", "--no-open", *map(str, arguments)]
        self.env = {"WINNOW_HOME": str(home)} | (env or {})
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def token(self):
        return pairing.read_token(self.home)

    def pairing_url(self):
        return running.pairing_address(self.home, self.port)

    def output(self):
        """All that the server has printed since it last started."""
        log = self._log.fileno()  # Seeking would move the place at which the server writes, too.
        return os.pread(log, os.fstat(log).st_size, 0).decode()

    def start(self):
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self.process = subprocess.Popen(
            [*self.command, "--port", str(self.port)],
            stdout=self._log,
            stderr=subprocess.STDOUT,
            env=os.environ | self.env,
            cwd=tempfile.gettempdir(),
        )
        deadline = time.monotonic() + 120
        while not (found := re.search(r"running at http://127.0.0.1:(\d+)/", self.output())):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise AssertionError(f"The server did not start:\n{self.output()}")
            time.sleep(0.02)
        self.port = int(found[1])
        return self

    def stop(self):
        """Kill it, as a crash would."""
        if self.process:
            self.process.kill()
            self.process.wait()

    def call(self, method, route, *, paired=False, headers=None, **options):
        """`call("POST", "check", json={...})` gives a `requests` response."""
        sent = {"X-Winnow": "1"} | ({"Authorization": f"Bearer {self.token}"} if paired else {})
        with requests.Session() as session:
            session.trust_env = False
            address = f"{self.url}/api/v1/{route}"
            return session.request(method, address, headers=sent | (headers or {}), timeout=120, **options)
