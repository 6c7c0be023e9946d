"""Fact-checks over HTTP. Only updating needs the token."""

import threading
from typing import Any

from flask import Blueprint
from pydantic import BaseModel

from winnow_evidence.factchecks.answers import Findings
from winnow_evidence.factchecks.collection import FactChecks
from winnow_evidence.updates import BackgroundUpdate, Holdings, Progress, Report, UpdateState
from winnow_server.access import API, require_token
from winnow_server.api.endpoint import endpoint


class FactCheckStatus(Holdings):
    update: UpdateState


class Selection(BaseModel):
    text: str


def blueprint(checks: FactChecks) -> Blueprint:
    routes = Blueprint("factchecks", __name__)

    def refresh(progress: Progress) -> Report:
        report = checks.update(progress)
        checks.warm_up()
        return report

    background = BackgroundUpdate(refresh)
    if checks.status()["count"]:
        threading.Thread(target=checks.warm_up, daemon=True).start()

    @routes.get(f"{API}factchecks")
    @endpoint(answer=FactCheckStatus)
    def status() -> dict[str, Any]:
        """How many fact-checks there are, their age, and how an update is going."""
        return {"update": background.state.model_dump()} | checks.status()

    @routes.post(f"{API}factchecks/update")
    @require_token
    @endpoint(answer=FactCheckStatus, status=202)
    def update() -> tuple[dict[str, Any], int]:
        """Start downloading the public ClaimReview feed, unless that is under way."""
        background.start()
        return status(), 202

    @routes.post(f"{API}factchecks/search")
    @endpoint(body=Selection, answer=Findings)
    def search(body: Selection) -> dict[str, Any]:
        """Up to five checks of this claim or its subject, the nearest first."""
        findings = checks.search(body.text)
        findings.matches = [match for match in findings.matches if match.kind != "distant"]
        return findings.model_dump()

    return routes
