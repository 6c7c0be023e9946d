"""The user's fact-checks. What matching needs is imported only once there are some."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from io import BufferedReader, FileIO
from itertools import chain
from pathlib import Path
from sqlite3 import Connection, DatabaseError
from typing import IO, TYPE_CHECKING, Any

from winnow.article import Article
from winnow.errors import WinnowError
from winnow.limits import MB, refuse_above
from winnow_evidence.addresses import page_keys
from winnow_evidence.database import Database
from winnow_evidence.factchecks import store
from winnow_evidence.factchecks.answers import Collection, Findings, Match
from winnow_evidence.factchecks.factcheck import MAX_CLAIM_CHARS, CheckFilter
from winnow_evidence.factchecks.libraries import limitation
from winnow_evidence.flags.store import FlagStore
from winnow_evidence.refresh import Source
from winnow_evidence.updates import Progress, Report, no_progress, problem_noted

if TYPE_CHECKING:
    from winnow_evidence.factchecks.matching.finder import Finder
    from winnow_evidence.factchecks.matching.loaded import Loaded

FEED_URL = "https://storage.googleapis.com/datacommons-feeds/claimreview/latest/data.json"
MAX_FEED_BYTES = 2_000 * MB  # Ten times its size in 2026.
MOST_BY_ADDRESS, MOST_CHECKERS = 10, 200

_FEED = "Data Commons' feed of published fact-checks (about 200 MB, from storage.googleapis.com)"
_MODEL = "a model that compares claims (23 MB, from huggingface.co)"


class FactChecks:
    """Safe to share between threads, and sees what other processes import.

    With `own`, a lookup also searches the user's finished flags.
    """

    def __init__(self, home: Path) -> None:
        self._home, self._encoder_folder = home, home / "encoder"
        self._database = Database(home / "factchecks.sqlite", "fact-checks", store.MIGRATIONS)
        self._flags = FlagStore(home)
        self._limitation = limitation()
        self.downloads = _FEED if self._limitation else f"{_FEED} and, once, {_MODEL}"

    def status(self) -> dict[str, Any]:
        held = Collection(count=0, updated=None, problem=None, limitation=self._limitation, checkers=[])
        with problem_noted(held, self._database.path):
            if self._database.path.exists():
                with self._database.read() as db:
                    held.count, held.updated, _ = store.state(db)
                    held.checkers = store.checkers(db, MOST_CHECKERS)
        return held.model_dump()

    def for_page(
        self, url: str | None, article: Article, *, date: str | None = None, own: bool = False
    ) -> Findings:
        """Checks that cite this address, then checks of claims that the article repeats or denies."""

        def find(finder: Finder, db: Connection | None) -> list[Match]:
            citing = store.citing(db, page_keys(url or ""), MOST_BY_ADDRESS) if db else []
            return finder.on_page(url or "", article, date, citing)

        return self._findings(find, own)

    def search(
        self, text: str, wanted: CheckFilter | None = None, *, own: bool = False, exclude: str | None = None
    ) -> Findings:
        """The nearest checks, however distant. `exclude` keeps a flag from finding itself."""
        refuse_above(MAX_CLAIM_CHARS, len(text), "The text", "characters", "Look up one claim at a time.")
        return self._findings(lambda finder, _: finder.nearest(text, wanted or CheckFilter(), exclude), own)

    def same_claim(self, texts: Sequence[str], *, own: bool = False) -> list[Match | None]:
        """For each claim, the check of that very claim, if there is one."""
        found = (self.for_page(None, Article(text), own=own).matches for text in texts)
        return [matches[0] if matches else None for matches in found]

    def warm_up(self) -> None:
        """Load what matching needs, so that the first page doesn't wait for it."""
        self.for_page(None, Article(""), own=True)

    def import_files(self, paths: Sequence[Path], progress: Progress = no_progress) -> Report:
        from winnow_evidence.factchecks.importing.adding import add_imported
        from winnow_evidence.factchecks.importing.files import read_file

        report = Report()
        with self._database.write() as db:
            add_imported(db, chain.from_iterable(read_file(path, report, progress) for path in paths), report)
        return self.finish(progress, report)

    def checked(self) -> str | None:
        if self._database.path.exists():
            with suppress(WinnowError, DatabaseError), self._database.read() as db:  # `status` tells of it.
                if store.has_feed(db):
                    return _feed().receipt(self._home).checked or str(store.state(db)["updated"])
        return None

    def update(self, progress: Progress = no_progress, shrink: bool = False) -> Report:
        from winnow_evidence.factchecks.importing.adding import renew_feed
        from winnow_evidence.factchecks.importing.files import read_download

        def approve(before: int, after: int) -> None:
            if not shrink:
                feed.refuse_shrinking(before, after, "fact-check")

        def load(file: IO[bytes]) -> Report:
            report, stream = Report(), BufferedReader(FileIO(file.fileno(), closefd=False))
            stream.seek(0)
            with self._database.write() as db:
                renew_feed(db, read_download(stream, feed.url, report, progress), report, approve)
            return report

        if problem := self.status()["problem"]:  # Before the long download.
            raise WinnowError("database-unavailable", problem)
        feed = _feed()
        return self.finish(progress, feed.refresh(self._home, load, self.status, progress))

    def finish(self, progress: Progress = no_progress, report: Report | None = None) -> Report:
        """Give checks their vectors. They match by address and words meanwhile, and if this fails."""
        from winnow_evidence.factchecks.importing.vectors import add_vectors
        from winnow_evidence.factchecks.matching.encoder import download_encoder

        report = report or Report("The fact-checks are indexed.")
        try:
            download_encoder(self._encoder_folder, progress)
            add_vectors(self._database, self._loaded.encoder(), progress)
        except WinnowError as error:
            if error.code != "libraries-missing":
                usable = "They match by address and words; the next update finishes indexing them."
                raise WinnowError(error.code, f"{report} {usable} {error.message}") from error
            report.summary += f" {error.message}"
        return report

    def was_interrupted(self) -> bool:
        """Whether `finish` has work to do, and can do it without the network."""
        if not (self._encoder_folder.exists() and self.status()["count"]):
            return False
        with self._database.read() as db:
            return bool(store.count_waiting(db)) and self._loaded.has_encoder()

    def clear(self) -> None:
        with self._database.write() as db:
            store.drop_all(db)
            store.publish(db)

    @contextmanager
    def finder(self) -> Iterator[Finder]:
        """Over the published checks, for those who fit and measure it."""
        with self._database.read() as db:
            yield self._loaded.finder(db, None)[0]

    @cached_property
    def _loaded(self) -> Loaded:
        from winnow_evidence.factchecks.matching.loaded import Loaded

        return Loaded(self._encoder_folder)

    def _findings(self, find: Callable[[Finder, Connection | None], list[Match]], own: bool) -> Findings:
        findings = Findings(count=0, updated=None, problem=None, limitation=self._limitation, matches=[])
        flags = self._flags if own and self._flags.database.path.exists() else None
        with problem_noted(findings, self._database.path), ExitStack() as reading:
            db = reading.enter_context(self._database.read()) if self._database.path.exists() else None
            if db:
                findings.count, findings.updated, _ = store.state(db)
            if findings.count or flags:
                finder, findings.problem = self._loaded.finder(db if findings.count else None, flags)
                findings.matches = find(finder, db)
        return findings


def _feed() -> Source:
    url = os.environ.get("WINNOW_FACTCHECKS_URL") or FEED_URL
    return Source("factchecks", "The feed of fact-checks", url, MAX_FEED_BYTES)
