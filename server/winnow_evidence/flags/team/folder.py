"""Joining a team folder, and keeping in step with it."""

import threading
from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel, Field

from winnow.errors import WinnowError
from winnow_evidence.flags.exchange.report import ImportReport
from winnow_evidence.flags.flag import Author
from winnow_evidence.flags.store import FlagStore
from winnow_evidence.flags.team import files
from winnow_evidence.flags.team.files import Bookmark
from winnow_evidence.flags.team.receiving import receive
from winnow_evidence.flags.team.sending import Sent, send
from winnow_evidence.flags.values import Text, now, written


class TeamSettings(BaseModel, extra="forbid"):
    folder: Text | None = Field(max_length=4_000, description="Null to leave the team")
    notes: bool = Field(default=False, description="Whether private notes go into the folder too")


class Desk(BaseModel):
    author: Author
    updated: str


class TeamStatus(TeamSettings):
    synced: str | None = Field(description="When anything last came in or went out")
    desks: list[Desk]
    problems: list[str]


class SyncState(BaseModel):
    folder: str | None = None
    bookmarks: dict[str, Bookmark] = {}
    sent: Sent | None = None
    synced: str | None = None


class TeamFolder:
    def __init__(self, store: FlagStore) -> None:
        self.store = store
        self._syncing = threading.Lock()
        self._fault: str | None = None

    def join(self, settings: TeamSettings) -> None:
        """Leaving keeps every flag here, and this desk's file there."""
        folder = settings.folder and str(self._usable(settings.folder))
        with self._syncing, self.store.database.write() as db:
            db.execute(
                "UPDATE team SET folder = ?, notes = ?", [folder or None, bool(folder) and settings.notes]
            )
            self._fault = None

    def status(self) -> TeamStatus:
        settings, progress = self._state()
        marks = progress.bookmarks.values()
        desks = {
            mark.author.id: Desk(
                author=mark.author, updated=written(datetime.fromtimestamp(mark.modified / 1e9, UTC))
            )
            for mark in sorted(marks, key=lambda mark: mark.modified)
            if mark.author
        }
        problems = filter(None, [self._fault, *(mark.problem for mark in marks)])
        return TeamStatus(
            **dict(settings), synced=progress.synced, desks=[*desks.values()], problems=[*problems]
        )

    def sync(self, *, retry: bool = False) -> ImportReport:
        """Merge what is new in the folder, then write what is new here. `retry` rereads files that failed."""
        with self._syncing:
            settings, before = self._state()
            report, progress, self._fault = ImportReport(), before.model_copy(deep=True), None
            if not settings.folder:
                return report
            try:
                self._exchange(Path(settings.folder), settings.notes, progress, report, retry)
            except OSError as error:
                self._fault = (
                    f"The team folder {settings.folder} can't be used: {error.strerror or error}. "
                    "Your flags are safe here. Check that its drive is connected, and lets you write."
                )
                raise WinnowError("team-unavailable", self._fault) from error
            finally:
                if progress != before:
                    progress.synced = now()
                    with self.store.database.write() as db:
                        db.execute("UPDATE team SET progress = ?", [progress.model_dump_json()])
            return report

    def _exchange(
        self, folder: Path, notes: bool, progress: SyncState, report: ImportReport, retry: bool
    ) -> None:
        present, user = files.flag_files(folder), self.store.user()
        own = files.own_name(user)
        progress.bookmarks = marks = {name: progress.bookmarks.get(name, Bookmark()) for name in present}
        for name, state in sorted(present.items()):
            if not marks[name].is_current(state) or (retry and marks[name].problem):
                marks[name] = receive(self.store, folder / name, state, marks[name], report)
                if name == own:  # Something else changed it. That is merged, so it can be written anew.
                    progress.sent = None
        marks[own], progress.sent = send(self.store, folder / own, notes, marks.get(own), progress.sent)

    def _state(self) -> tuple[TeamSettings, SyncState]:
        with self.store.database.read() as db:
            folder, notes, stored = db.execute("SELECT folder, notes, progress FROM team").fetchone()
        progress = SyncState.model_validate_json(stored)
        if progress.folder != folder:
            progress = SyncState(folder=folder)
        return TeamSettings(folder=folder, notes=notes), progress

    def _usable(self, name: str) -> Path:
        folder = Path(name.strip('"'))  # Windows copies a path with its quotes.
        try:
            folder = folder.expanduser()
            exists = folder.is_absolute() and folder.is_dir()
        except OSError, RuntimeError:
            exists = False
        if not exists:
            raise WinnowError(
                "bad-folder",
                f"There is no folder {name}. Make it in your shared drive, and give its full path.",
            )
        if self.store.database.path.parent.resolve().is_relative_to(folder.resolve()):
            raise WinnowError(
                "bad-folder",
                f"{folder} holds Winnow's own files, which are private. Choose a folder of its own.",
            )
        return folder
