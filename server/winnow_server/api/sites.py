"""Site ratings over HTTP. Only updating needs the token."""

from typing import Any

from flask import Blueprint

from winnow_evidence.sites.lists.answers import Lists
from winnow_evidence.sites.lists.ratings import SiteRatings
from winnow_evidence.updates import BackgroundUpdate, UpdateState
from winnow_server.access import API, require_token
from winnow_server.api.endpoint import endpoint


class SiteStatus(Lists):
    update: UpdateState


def blueprint(ratings: SiteRatings) -> Blueprint:
    routes = Blueprint("sites", __name__)
    background = BackgroundUpdate(ratings.update)

    @routes.get(f"{API}sites")
    @endpoint(answer=SiteStatus)
    def status() -> dict[str, Any]:
        """Which lists of site ratings there are, their age, and how an update is going."""
        return {"update": background.state.model_dump()} | ratings.status()

    @routes.post(f"{API}sites/update")
    @require_token
    @endpoint(answer=SiteStatus, status=202)
    def update() -> tuple[dict[str, Any], int]:
        """Start downloading CRED-1, unless that is under way."""
        background.start()
        return status(), 202

    return routes
