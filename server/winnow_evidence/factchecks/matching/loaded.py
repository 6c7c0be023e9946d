"""What matching keeps in memory. Each part is loaded on first use, and again when its source changes."""

import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from winnow.errors import WinnowError
from winnow_evidence.factchecks import store
from winnow_evidence.factchecks.factcheck import MAX_CLAIM_CHARS, FactCheck
from winnow_evidence.factchecks.matching.encoder import SHA256, Encoder
from winnow_evidence.factchecks.matching.finder import Finder
from winnow_evidence.factchecks.matching.shelves import Catalogue, Own, Published, Shelf
from winnow_evidence.flags.store import FlagStore


class _Latest[T]:
    def __init__(self) -> None:
        self._held: tuple[object, T] | None = None
        self._loading = threading.Lock()

    def of(self, version: object, load: Callable[[], T]) -> T:
        with self._loading:
            if not self._held or self._held[0] != version:
                self._held = None  # Frees the old one before the new one is built.
                self._held = version, load()
            return self._held[1]


class Loaded:
    def __init__(self, encoder_folder: Path) -> None:
        self._folder = encoder_folder
        self._published, self._own = _Latest[Catalogue](), _Latest[Own]()
        self._encoder = _Latest[Encoder | WinnowError]()

    def finder(self, db: Connection | None, flags: FlagStore | None) -> tuple[Finder, str | None]:
        """Also the fault that makes it do less than it could, if any."""
        shelves: list[Shelf] = []
        encoder, problem = None, None
        if db:
            shelves.append(
                Published(db, self._published.of(store.state(db)["edition"], lambda: Catalogue(db)))
            )
        try:
            if flags and (own := self._own.of(flags.edition(), lambda: Own(_finished(flags)))).index.size:
                shelves.append(own)
        except WinnowError as error:
            problem = error.message
        try:
            encoder = self.encoder() if shelves else None
        except WinnowError as error:
            # It comes with published checks, and only with them. Lacking its libraries is no fault.
            if db and error.code != "libraries-missing":
                problem = error.message
        return Finder(shelves, encoder), problem

    def encoder(self) -> Encoder:
        def load() -> Encoder | WinnowError:
            try:
                return Encoder(self._folder)
            except WinnowError as error:
                return error

        loaded = self._encoder.of([_changed(self._folder / name) for name in SHA256], load)
        if isinstance(loaded, WinnowError):
            raise WinnowError(loaded.code, loaded.message)
        return loaded

    def has_encoder(self) -> bool:
        with suppress(WinnowError):
            return bool(self.encoder())
        return False


def _changed(path: Path) -> int | None:
    return path.stat().st_mtime_ns if path.exists() else None


def _finished(flags: FlagStore) -> list[FactCheck]:
    return [
        FactCheck(
            flag.claim[:MAX_CLAIM_CHARS],
            id=flag.id,
            flag=flag.id,
            rating=flag.rating,
            checker=flag.checker or "Your desk",
            claimant=flag.claimant or None,
            date=flag.date,
            url=flag.review_url or None,
        )
        for flag in flags.finished_claims()
    ]
