"""Finding the running server from another process."""

import json
from contextlib import closing
from pathlib import Path
from typing import Any

HOST = "127.0.0.1"
DEFAULT_PORT = 8747
API_VERSION = 1


def address(port: int) -> str:
    return f"http://{HOST}:{port}/"


def pairing_address(home: Path, port: int) -> str:
    """The code is in the fragment, which a browser sends to nobody."""
    from winnow_server.installation.pairing import new_code

    return f"{address(port)}#code={new_code(home)}"


def remember_port(home: Path, port: int) -> None:
    (home / "port").write_text(str(port))


def last_port(home: Path) -> int:
    try:
        return int((home / "port").read_text())
    except OSError, ValueError:
        return DEFAULT_PORT


def health(port: int) -> dict[str, Any] | None:
    """The health answer, if it is Winnow that listens on the port."""
    from http.client import HTTPConnection, HTTPException

    try:
        with closing(HTTPConnection(HOST, port, timeout=3)) as connection:
            connection.request("GET", "/api/v1/health")
            answer = json.loads(connection.getresponse().read(100_000))
    except OSError, HTTPException, ValueError:
        return None
    return answer if isinstance(answer, dict) and answer.get("name") == "winnow" else None
