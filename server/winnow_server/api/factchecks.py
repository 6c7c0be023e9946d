"""Looking up a claim. The user's own checks are searched only with the token."""

import threading
from typing import Any

from flask import Blueprint
from pydantic import Field

from winnow_evidence.factchecks.answers import Findings
from winnow_evidence.factchecks.collection import FactChecks
from winnow_evidence.factchecks.factcheck import CheckFilter
from winnow_server.access import API, is_paired
from winnow_server.api.endpoint import endpoint


class Lookup(CheckFilter):
    text: str
    exclude: str | None = Field(None, description="The id of a flag that should not find itself")


def blueprint(checks: FactChecks) -> Blueprint:
    routes = Blueprint("factchecks", __name__)
    threading.Thread(target=checks.warm_up, daemon=True).start()

    @routes.post(f"{API}factchecks/search")
    @endpoint(body=Lookup, answer=Findings)
    def search(body: Lookup) -> dict[str, Any]:
        """Up to five checks of this claim or its subject, the nearest first."""
        wanted = CheckFilter(since=body.since, until=body.until, checker=body.checker or None)
        findings = checks.search(body.text, wanted, own=is_paired(), exclude=body.exclude)
        findings.matches = [match for match in findings.matches if match.kind != "distant"]
        return findings.model_dump()

    return routes
