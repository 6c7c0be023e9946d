"""The team folder, and what colleagues changed. Every route needs the token."""

from typing import Any
from uuid import UUID

from flask import Blueprint, Response
from pydantic import BaseModel, Field

from winnow.errors import WinnowError
from winnow_evidence.assessor import Assessor
from winnow_evidence.flags.team.folder import TeamFolder, TeamSettings, TeamStatus
from winnow_evidence.flags.upkeep import start_upkeep
from winnow_server.access import API, require_token
from winnow_server.api.endpoint import endpoint


class TeamSync(TeamStatus):
    changed: int = Field(description="How many flags were added or updated")


class Seen(BaseModel, extra="forbid"):
    ids: list[UUID] | None = Field(None, description="Null for all flags")
    revision: int | None = Field(None, ge=0, lt=2**63, description="What came after it stays unseen")


def blueprint(assessor: Assessor) -> Blueprint:
    routes = Blueprint("team", __name__)
    team = TeamFolder(assessor.flags)
    start_upkeep(assessor, team)

    @routes.get(f"{API}flags/team")
    @require_token
    @endpoint(answer=TeamStatus)
    def status() -> dict[str, Any]:
        """The team folder, who writes to it, and what keeps it from being merged."""
        return team.status().model_dump()

    @routes.put(f"{API}flags/team")
    @require_token
    @endpoint(body=TeamSettings, answer=TeamSync)
    def join(body: TeamSettings) -> dict[str, Any]:
        """Join a team folder, or leave it."""
        team.join(body)
        return synced()

    @routes.post(f"{API}flags/team/sync")
    @require_token
    @endpoint(answer=TeamSync)
    def sync() -> dict[str, Any]:
        """Sync now. The server also does so by itself, every few seconds."""
        return synced()

    @routes.post(f"{API}flags/seen")
    @require_token
    @endpoint(body=Seen, status=204)
    def seen(body: Seen) -> Response:
        """The user has looked at what colleagues changed."""
        assessor.flags.mark_seen(body.ids, body.revision)
        return Response(status=204)

    def synced() -> dict[str, Any]:
        try:
            report = team.sync(retry=True)
        except WinnowError as error:
            if error.code != "team-unavailable":  # That one is among the status's problems.
                raise
            return team.status().model_dump() | {"changed": 0}
        return team.status().model_dump() | {"changed": report.added + report.updated}

    return routes
