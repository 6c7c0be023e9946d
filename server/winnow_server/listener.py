"""The app under waitress, on loopback only."""

import errno
import json
import logging
import socket
from typing import Any

from flask import Flask
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ErrorTask

from winnow.errors import WinnowError
from winnow.limits import MAX_CONCURRENT_REQUESTS, MAX_REQUEST_BYTES, MB
from winnow.terminal import command_name
from winnow_server.api.errors import body_too_large, error_body
from winnow_server.installation import running

# A client that is cut off while it sends rarely sees why, so a body a little too long is read to its end.
_MOST_READ = 2 * MAX_REQUEST_BYTES


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server((running.HOST, port))
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            cause = f"The system does not let Winnow use port {port}"
        elif running.health(port):
            message = f"Winnow is already running on port {port}. Run `{command_name()} open` to see it."
            raise WinnowError("port-busy", message) from error
        else:
            cause = f"Another program is using port {port}"
        remedy = "Choose another with --port, and set the same one in the extension's options."
        raise WinnowError("port-busy", f"{cause}. {remedy}") from error


def run(app: Flask, listening: socket.socket) -> None:
    """Serve until interrupted."""
    logging.getLogger("waitress").setLevel(logging.CRITICAL)  # Its messages quote addresses.
    server: Any = create_server(
        app,
        sockets=[listening],
        ident="Winnow",
        threads=MAX_CONCURRENT_REQUESTS + 4,  # The spare ones turn the rest away.
        connection_limit=MAX_CONCURRENT_REQUESTS * 3,
        max_request_body_size=_MOST_READ,
        inbuf_overflow=_MOST_READ,  # Neither a page nor an answer is ever spooled to disk.
        outbuf_overflow=_MOST_READ,
        recv_bytes=MB // 4,
    )
    server.channel_class = _Channel
    server.run()


class _JsonErrorTask(ErrorTask):  # type: ignore[misc]
    """Waitress refuses a broken or huge request before the app sees it, and would do so in plain text."""

    def execute(self) -> None:
        refusal = self.request.error
        error = WinnowError("bad-request", f"{refusal.reason}. Send a valid HTTP request.")
        body = json.dumps(
            error_body(body_too_large(MAX_REQUEST_BYTES) if refusal.code == 413 else error)
        ).encode()
        self.status = f"{refusal.code} {refusal.reason}"
        self.response_headers.append(("Content-Type", "application/json"))
        self.set_close_on_finish()
        self.content_length = len(body)
        self.write(body)


class _Channel(HTTPChannel):  # type: ignore[misc]
    error_task_class = _JsonErrorTask
