"""The user's fact-checks. NumPy, ONNX Runtime and the rest are imported only once there are some."""

import os
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from sqlite3 import Connection
from typing import IO, TYPE_CHECKING, Any

from winnow.article import Article
from winnow.errors import WinnowError
from winnow.limits import MB, refuse_above
from winnow_evidence.addresses import address_key
from winnow_evidence.database import Database
from winnow_evidence.factchecks import store
from winnow_evidence.factchecks.answers import Findings, Match
from winnow_evidence.factchecks.factcheck import MAX_CLAIM_CHARS
from winnow_evidence.refresh import Source
from winnow_evidence.updates import Progress, Report, no_progress, problem_noted

if TYPE_CHECKING:
    from winnow_evidence.factchecks.encoder import Encoder
    from winnow_evidence.factchecks.finder import Finder
    from winnow_evidence.factchecks.index import Index

FEED_URL = "https://storage.googleapis.com/datacommons-feeds/claimreview/latest/data.json"
MAX_FEED_BYTES = 2_000 * MB  # Ten times its size in 2026.
MOST_BY_ADDRESS, MOST_BY_TEXT, MOST_SEARCHED = 10, 3, 5


class FactChecks:
    """Safe to share between threads, and sees what other processes import."""

    downloads = (
        "Data Commons' feed of published fact-checks (about 200 MB, from storage.googleapis.com) "
        "and, once, a model that compares claims (23 MB, from huggingface.co)"
    )

    def __init__(self, home: Path) -> None:
        self._home = home
        self._database = Database(home / "factchecks.sqlite", "fact-checks", store.MIGRATIONS)
        self._encoder_folder = home / "encoder"
        self._loaded: tuple[str, Index, Encoder] | None = None
        self._loading = threading.Lock()

    def status(self) -> dict[str, Any]:
        return self._findings(lambda db: []).model_dump(exclude={"matches"})

    def for_page(
        self, url: str | None, article: Article, *, date: str | None = None, own: bool = False
    ) -> dict[str, Any]:
        """Checks that cite this address, then checks of claims that the article repeats."""

        def find(db: Connection) -> list[Match]:
            address = address_key(url or "") or ""
            citing = store.of_address(db, address, MOST_BY_ADDRESS)
            by_text = {(match.url, match.claim): match for match in self._finder(db).in_article(article)}
            cited = []
            for check in citing:
                also = by_text.pop((check.url, check.claim), None)
                cited.append(Match.of(check, "address", "repeats", also.sentence if also else None))
            return cited + list(by_text.values())[:MOST_BY_TEXT]

        return self._findings(find).model_dump()

    def search(self, text: str) -> Findings:
        """The nearest checks, however distant."""
        refuse_above(MAX_CLAIM_CHARS, len(text), "The text", "characters", "Look up one claim at a time.")
        return self._findings(lambda db: self._finder(db).nearest(text)[:MOST_SEARCHED])

    def same_claim(self, texts: Sequence[str], *, own: bool = False) -> list[Match | None]:
        """For each claim, the check of that very claim, if there is one."""
        found = (self.for_page(None, Article("", text))["matches"] for text in texts)
        return [Match.model_validate(matches[0]) if matches else None for matches in found]

    def warm_up(self) -> None:
        """Load all that matching needs, so that the first page doesn't wait for it."""
        self.for_page(None, Article("This text is long enough to have its language identified. " * 5))

    def import_files(self, paths: Sequence[Path], progress: Progress = no_progress) -> Report:
        from winnow_evidence.factchecks.importing import add_checks

        return add_checks(self._database, self._encoder_folder, paths, progress, feed=False)

    def checked(self) -> str | None:
        return _feed().receipt(self._home).checked

    def update(self, progress: Progress = no_progress, shrink: bool = False) -> Report:
        from winnow_evidence.factchecks.importing import add_checks

        def load(file: IO[bytes]) -> Report:
            with feed.saved(file, "feed.json") as path:
                return add_checks(self._database, self._encoder_folder, [path], progress, feed=True)

        if problem := self.status()["problem"]:  # Before the long download.
            raise WinnowError("database-unavailable", problem)
        feed = _feed()
        return feed.refresh(self._home, load, self.status, progress)

    def clear(self) -> None:
        with self._database.write() as db:
            store.drop_all(db)
            store.publish(db)

    def _findings(self, find: Callable[[Connection], list[Match]]) -> Findings:
        findings = Findings(count=0, updated=None, problem=None, matches=[])
        with problem_noted(findings, self._database.path):
            if self._database.path.exists():
                with self._database.read() as db:
                    findings.count, findings.updated, _ = store.state(db)
                    findings.matches = find(db) if findings.count else []
        return findings

    def _finder(self, db: Connection) -> "Finder":
        from winnow_evidence.factchecks.encoder import Encoder
        from winnow_evidence.factchecks.finder import Finder
        from winnow_evidence.factchecks.index import Index

        edition = store.state(db)["edition"]
        with self._loading:
            if not self._loaded or self._loaded[0] != edition:
                self._loaded = None  # Frees the old index before the new one is built.
                self._loaded = edition, Index(store.encodings(db)), Encoder(self._encoder_folder)
            return Finder(db, *self._loaded[1:])


def _feed() -> Source:
    url = os.environ.get("WINNOW_FACTCHECKS_URL") or FEED_URL
    return Source("factchecks", "The feed of fact-checks", url, MAX_FEED_BYTES)
