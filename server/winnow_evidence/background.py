"""Updates inside a running server: started, watched and cancelled by the user, or renewed each week."""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, Literal, Protocol

from pydantic import BaseModel, Field

from winnow.errors import WinnowError
from winnow_evidence.updates import DOWNLOADING, Progress, Report

REFRESH_AFTER = timedelta(days=7)
LOOK_EVERY_SECONDS = 3600  # Also how soon a refresh that failed, as on a train, is tried again.


class Renewable(Protocol):
    downloads: str  # What an update fetches, and from where, in words for the user.

    def status(self) -> dict[str, Any]:
        """Its `Holdings`."""

    def checked(self) -> str | None:
        """When what Winnow has from the publisher was last known to be current. None if it has nothing."""

    def update(self, progress: Progress, shrink: bool) -> Report:
        """Without `shrink`, data that is far smaller than before raises `much-smaller`."""


class UpdateState(BaseModel):
    state: Literal["idle", "running", "done", "failed", "cancelled", "confirm"] = Field(
        default="idle", description="`confirm`: the new data is far smaller, and waits for the user's word."
    )
    step: str | None = None
    done: int = 0
    total: int | None = None
    unit: Literal["bytes", "items"] = "items"
    message: str | None = None


class BackgroundJob:
    """Runs one job at a time, on its own thread. What the job returns becomes the message."""

    def __init__(self) -> None:
        self.state = UpdateState()
        self._changing = threading.Lock()
        self._cancelled = threading.Event()

    def run(self, job: Callable[[Progress], object]) -> None:
        with self._changing:
            if self.state.state != "running":
                self._cancelled.clear()
                self._progress("Starting", 0, None)
                threading.Thread(target=self._finish, args=[job], daemon=True).start()

    def cancel(self) -> None:
        """Stop the job when it next reports progress, or decline its question."""
        with self._changing:
            self._cancelled.set()
            if self.state.state == "confirm":
                self.state = UpdateState(state="cancelled", message="Winnow kept what it had.")

    def _progress(self, step: str, done: int, total: int | None) -> None:
        if self._cancelled.is_set():
            raise WinnowError("cancelled", "Cancelled.")
        unit: Literal["bytes", "items"] = "bytes" if step == DOWNLOADING else "items"
        self.state = UpdateState(state="running", step=step, done=done, total=total, unit=unit)

    def _finish(self, job: Callable[[Progress], object]) -> None:
        try:
            self.state = UpdateState(state="done", message=str(job(self._progress)))
        except WinnowError as error:
            state = {"cancelled": "cancelled", "much-smaller": "confirm"}.get(error.code, "failed")
            self.state = UpdateState.model_validate({"state": state, "message": error.message})
        except Exception:  # Otherwise it would seem to run for ever.
            logging.getLogger(__name__).exception("A background job failed")
            self.state = UpdateState(state="failed", message="That failed. The server's log says why.")


class BackgroundUpdate(BackgroundJob):
    def __init__(self, dataset: Renewable) -> None:
        super().__init__()
        self.dataset = dataset

    def start(self, shrink: bool = False) -> None:
        self.run(lambda progress: self.dataset.update(progress, shrink))

    def is_due(self) -> bool:
        if self.state.state in ("confirm", "cancelled") or not (last := self.dataset.checked()):
            return False
        return datetime.now(UTC) - datetime.fromisoformat(last) >= REFRESH_AFTER


class WeeklyRefresh:
    """Renews the data sets that the user has, but only after the user has switched this on."""

    def __init__(self, home: Path, updates: Mapping[str, BackgroundUpdate]) -> None:
        self._switch = home / "updates" / "weekly"
        self._updates = updates

    @property
    def on(self) -> bool:
        return self._switch.exists()

    def turn(self, on: bool) -> None:
        if on:
            self._switch.parent.mkdir(mode=0o700, exist_ok=True)
            self._switch.touch()
            self._start_due()
        else:
            self._switch.unlink(missing_ok=True)

    def watch(self) -> None:
        """Never returns."""
        while True:
            self._start_due()
            time.sleep(LOOK_EVERY_SECONDS)

    def _start_due(self) -> None:
        for update in self._updates.values():
            if self.on and update.is_due():
                update.start()
