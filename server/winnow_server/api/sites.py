"""Site checks. The caller fetches the pages; only keeping, listing and forgetting need the token."""

from typing import Any

from flask import Blueprint
from pydantic import Base64Bytes, BaseModel, Field

from winnow.limits import MAX_URL_CHARS
from winnow.model.sites import MOST_READ
from winnow_evidence.assessor import Assessor
from winnow_evidence.download import Fetched
from winnow_evidence.sites.checks.answers import SiteCheck
from winnow_evidence.sites.checks.sample import calibration_of
from winnow_evidence.sites.checks.visit import AT_ONCE, Visit
from winnow_server.access import API, is_paired, require_token
from winnow_server.api.endpoint import endpoint


class FetchedPage(BaseModel):
    url: str = Field(max_length=MAX_URL_CHARS)
    final_url: str | None = Field(None, max_length=MAX_URL_CHARS, description="After redirects")
    status: int = Field(description="0 if no answer came")
    content_type: str | None = None
    body: Base64Bytes = b""


class StepRequest(BaseModel):
    """First a page's `url` and `html`; then the last answer's `visit`, with what it asked for."""

    url: str = Field(max_length=MAX_URL_CHARS)
    html: str | None = None
    visit: Visit | None = None
    fetched: list[FetchedPage] = Field([], max_length=AT_ONCE)
    keep: bool = Field(False, description="Store the result for 30 days, if the token is sent")


class StepProgress(BaseModel):
    read: int
    wanted: int


class SiteCheckStep(BaseModel):
    visit: Visit
    fetch: list[str] = Field(description="Addresses on the origin of `url`, to fetch without cookies")
    progress: StepProgress
    result: SiteCheck | None = Field(description="Null until there is nothing more to fetch")


class KeptChecks(BaseModel):
    checks: list[SiteCheck]


class SiteChoice(BaseModel, extra="forbid"):
    site: str | None = Field(None, description="Without it, every site is forgotten")


def blueprint(assessor: Assessor) -> Blueprint:
    routes = Blueprint("site_checks", __name__)
    store = assessor.site_checks

    @routes.post(f"{API}sites/check")
    @endpoint(body=StepRequest, answer=SiteCheckStep)
    def step(body: StepRequest) -> dict[str, Any]:
        """One step of a site check: say what to fetch next, or give the verdict."""
        bundle = assessor.checker.bundle
        calibration = calibration_of(bundle)
        visit = body.visit or Visit.start(body.url, one_origin=True)
        if body.html and not body.visit:
            visit.asked.append(body.url)
            visit.read(bundle, body.html, body.url)
        for page in body.fetched:
            visit.take(
                bundle, Fetched(page.final_url or page.url, page.status, page.content_type or "", page.body)
            )
        addresses = visit.next_addresses()
        result = None if addresses else visit.sample.result(calibration)
        if result and body.keep and is_paired():
            store.keep([result])
        progress = StepProgress(read=len(visit.sample.articles), wanted=MOST_READ)
        return SiteCheckStep(visit=visit, fetch=addresses, progress=progress, result=result).model_dump()

    @routes.get(f"{API}sites/checks")
    @require_token
    @endpoint(answer=KeptChecks)
    def kept() -> dict[str, Any]:
        """The site checks that are stored, newest first."""
        return KeptChecks(checks=store.all()).model_dump()

    @routes.delete(f"{API}sites/checks")
    @require_token
    @endpoint(query=SiteChoice, answer=KeptChecks)
    def forget(query: SiteChoice) -> Any:
        """Forget one site's check, or all."""
        store.forget(query.site)
        return kept()

    return routes
