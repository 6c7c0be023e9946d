"""Renewing a published data set: one way for fact-checks and for every list of sites."""

import hashlib
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO

from pydantic import BaseModel, ValidationError

from winnow.errors import WinnowError
from winnow_evidence.updates import DOWNLOADING, Progress, Report, counted, now

KEPT_SHARE = 0.7  # Data that keeps less of its size is more likely a publisher's slip than a clear-out.
_SIGN_IN_STATUSES = (401, 403, 407, 511)


class Receipt(BaseModel):
    """What the last download was. It is only a short cut, so losing it costs one more download."""

    checked: str = ""
    held: str = ""
    digest: str = ""
    conditions: dict[str, str] = {}


@dataclass(frozen=True)
class Source:
    name: str  # For its receipt's file.
    title: str
    url: str
    limit: int

    def receipt(self, home: Path) -> Receipt:
        try:
            return Receipt.model_validate_json(self._receipt_path(home).read_bytes())
        except OSError, ValidationError:
            return Receipt()

    def refresh(
        self, home: Path, load: Callable[[IO[bytes]], Report], held: Callable[[], object], progress: Progress
    ) -> Report:
        """Download the data and `load` it, unless it is what was loaded last time.

        `held` describes what Winnow has from this source, so that what was removed since is loaded again.
        """
        last = self.receipt(home)
        if last.held != f"{self.url} {held()}":
            last = Receipt()
        self._receipt_path(home).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A file without a name, which not even a kill can leave behind.
        with TemporaryFile(dir=home) as file, _nothing_lost():
            new = self._download(file, last, progress)
            report = Report(f"{self.title} has not changed.") if new.digest == last.digest else load(file)
        new.checked, new.held = now(), f"{self.url} {held()}"
        self._receipt_path(home).write_text(new.model_dump_json(), encoding="utf-8")
        return report

    def _download(self, file: IO[bytes], last: Receipt, progress: Progress) -> Receipt:
        from winnow_evidence.download import download

        progress(DOWNLOADING, 0, None)
        response = download(
            self.url,
            file,
            limit=self.limit,
            headers=last.conditions,
            progress=lambda done, total: progress(DOWNLOADING, done, total),
        )
        if response.status_code == 304 and last.conditions:
            return last
        file.seek(0)
        is_page = file.read(1000).lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")
        if response.status_code in _SIGN_IN_STATUSES or (is_page and response.is_success):
            raise WinnowError(
                "download-failed",
                f"A web page or a refusal came in place of {self.url}. Your network may want you to sign in: "
                "open any site in your browser, sign in if asked, and try again. "
                f"At work, ask whoever runs the network to allow {response.request.url.host}.",
            )
        if not response.is_success:
            cause = f"its server answered {response.status_code}"
            raise WinnowError("download-failed", f"Can't fetch {self.url}: {cause}. Try again later.")
        file.seek(0)
        digest = hashlib.file_digest(file, "sha256").hexdigest()  # type: ignore[call-overload]
        file.seek(0)
        asked_by = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}
        stated = {asked_by[name]: response.headers.get(name, "") for name in asked_by}
        conditions = {name: value for name, value in stated.items() if value and value.isascii()}
        return Receipt(digest=digest, conditions=conditions)

    @contextmanager
    def saved(self, file: IO[bytes], name: str) -> Iterator[Path]:
        """The download under a name, for a reader that needs one. Its faults name the address."""
        with TemporaryDirectory(prefix="winnow-") as folder:
            path = Path(folder, name)
            with path.open("wb") as copy:
                shutil.copyfileobj(file, copy)
            try:
                yield path
            except WinnowError as error:
                raise WinnowError(error.code, error.message.replace(str(path), self.url)) from error

    def refuse_shrinking(self, before: int, after: int, noun: str) -> None:
        if after < KEPT_SHARE * before:
            raise WinnowError(
                "much-smaller",
                f"{self.title} now has only {counted(after, noun)}, and Winnow has {before:,} from it. "
                f"That may be its publisher's mistake. Taking it would remove at least {before - after:,}.",
            )

    def _receipt_path(self, home: Path) -> Path:
        return home / "updates" / f"{self.name}.json"


@contextmanager
def _nothing_lost() -> Iterator[None]:
    try:
        yield
    except WinnowError as error:
        if error.code == "cancelled":
            raise
        code = "download-failed" if error.code == "fetch-failed" else error.code
        remedy = " Check your connection and try again." if error.code == "fetch-failed" else ""
        raise WinnowError(code, f"{error.message}{remedy} What Winnow already had is unchanged.") from error
