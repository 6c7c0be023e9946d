"""Fetching a published data file, with progress."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from winnow.errors import WinnowError
from winnow.limits import MB, refuse_above
from winnow_evidence.updates import Progress

PATIENCE_SECONDS = 60  # For each piece, not for the whole file.


@contextmanager
def downloaded(url: str, name: str, limit: int, progress: Progress) -> Iterator[Path]:
    """The whole file, called `name`, while the block lasts. Faults in reading it name the address."""
    with TemporaryDirectory(prefix="winnow-") as folder:
        path = Path(folder, name)
        try:
            _fetch(url, path, limit, progress)
            yield path
        except WinnowError as error:
            message = error.message.replace(str(path), url)
            raise WinnowError(error.code, f"{message} What Winnow already had is unchanged.") from error


def _fetch(url: str, path: Path, limit: int, progress: Progress) -> None:
    import requests

    try:
        with requests.get(url, stream=True, timeout=PATIENCE_SECONDS) as response, path.open("wb") as file:
            response.raise_for_status()
            stated = response.headers.get("Content-Length", "")
            total = int(stated) if stated.isdecimal() else None
            for piece in response.iter_content(MB // 4):
                refuse_above(
                    limit, max(total or 0, file.tell() + len(piece)), url, "bytes", "Check the address."
                )
                file.write(piece)
                progress("Downloading", response.raw.tell() if total else file.tell(), total)
    except requests.HTTPError as error:
        raise _failed(url, f"its server answered {response.status_code}. Try again later") from error
    except requests.exceptions.SSLError as error:
        raise _failed(url, "its certificate can't be trusted. Check your clock and proxy") from error
    except (requests.ConnectionError, requests.Timeout) as error:
        raise _failed(url, "its server doesn't answer. Check your connection and try again") from error
    except requests.exceptions.ChunkedEncodingError as error:
        raise _failed(url, "the connection broke off. Try again") from error
    except (requests.RequestException, ValueError) as error:
        raise _failed(url, "it doesn't lead to a file. Check the address") from error
    except OSError as error:
        raise _failed(url, f"it can't be saved ({error.strerror}). Free some space and try again") from error


def _failed(url: str, cause: str) -> WinnowError:
    return WinnowError("download-failed", f"Can't download {url}: {cause}.")
