"""Downloading fact-checks and site ratings, now or each week. Only looking needs no token."""

import threading
from pathlib import Path
from typing import Any

from flask import Blueprint
from pydantic import BaseModel, Field

from winnow_evidence.background import BackgroundUpdate, UpdateState, WeeklyRefresh
from winnow_evidence.factchecks import FactChecks
from winnow_evidence.factchecks.answers import Collection
from winnow_evidence.sites import SiteRatings
from winnow_evidence.sites.lists.answers import Lists
from winnow_server.access import API, require_token
from winnow_server.api.endpoint import endpoint


class Updatable(BaseModel):
    update: UpdateState
    downloads: str = Field(description="What an update fetches, and from where, in words for the user")


class FactCheckStatus(Collection, Updatable):
    pass


class SiteStatus(Lists, Updatable):
    pass


class WeeklySetting(BaseModel):
    weekly: bool = Field(description="Whether the running server renews what it has once a week")


class Updates(WeeklySetting):
    factchecks: FactCheckStatus
    sites: SiteStatus


class Consent(BaseModel, extra="forbid"):
    shrink: bool = Field(False, description="Take the new data even if it is far smaller")


def blueprint(home: Path, checks: FactChecks, ratings: SiteRatings) -> Blueprint:
    routes = Blueprint("updates", __name__)
    updates = {"factchecks": BackgroundUpdate(checks), "sites": BackgroundUpdate(ratings)}
    routes.register_blueprint(_dataset_routes("factchecks", updates["factchecks"], FactCheckStatus))
    routes.register_blueprint(_dataset_routes("sites", updates["sites"], SiteStatus))
    if checks.was_interrupted():
        updates["factchecks"].run(checks.finish)
    weekly = WeeklyRefresh(home, updates)
    threading.Thread(target=weekly.watch, daemon=True).start()

    @routes.get(f"{API}updates")
    @endpoint(answer=Updates)
    def overview() -> dict[str, Any]:
        """What Winnow has of each data set, what updating it downloads, and how that is going."""
        return {"weekly": weekly.on} | {name: _status(update) for name, update in updates.items()}

    @routes.post(f"{API}updates")
    @require_token
    @endpoint(answer=Updates, status=202)
    def start_all() -> tuple[dict[str, Any], int]:
        """Start updating both data sets."""
        for update in updates.values():
            update.start()
        return overview(), 202

    @routes.put(f"{API}updates")
    @require_token
    @endpoint(body=WeeklySetting, answer=Updates)
    def schedule(body: WeeklySetting) -> Any:
        """Switch the weekly refresh on or off."""
        weekly.turn(body.weekly)
        return overview()

    return routes


def _dataset_routes(name: str, update: BackgroundUpdate, answer: type[Updatable]) -> Blueprint:
    routes = Blueprint(name, __name__)

    @routes.get(f"{API}{name}")
    @endpoint(answer=answer)
    def status() -> dict[str, Any]:
        """How much Winnow has, its age, and how an update is going."""
        return _status(update)

    @routes.post(f"{API}{name}/update")
    @require_token
    @endpoint(query=Consent, answer=answer, status=202)
    def start(query: Consent) -> tuple[dict[str, Any], int]:
        """Start an update, unless one is under way."""
        update.start(query.shrink)
        return _status(update), 202

    @routes.delete(f"{API}{name}/update")
    @require_token
    @endpoint(answer=answer)
    def cancel() -> dict[str, Any]:
        """Stop the update, or decline data that is far smaller."""
        update.cancel()
        return _status(update)

    return routes


def _status(update: BackgroundUpdate) -> dict[str, Any]:
    # The state is read first, so that `done` never comes with the count from before.
    state = {"update": update.state.model_dump(), "downloads": update.dataset.downloads}
    return state | update.dataset.status()
