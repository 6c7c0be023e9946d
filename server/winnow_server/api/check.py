"""The whole answer for a page."""

from dataclasses import asdict
from threading import Semaphore
from typing import Any

from flask import Blueprint
from pydantic import BaseModel, Field

from winnow.files.texts import written_article
from winnow_evidence.answer import AssessedAnswer
from winnow_evidence.assessor import Assessor
from winnow_evidence.sites.checks.answers import SiteCheck
from winnow_server.access import API, is_paired
from winnow_server.api.endpoint import endpoint

CHECKS_AT_ONCE = 4  # More would finish no sooner, and each holds a parsed page in memory.


class PageRequest(BaseModel):
    html: str | None = None
    text: str | None = None
    title: str | None = None
    url: str | None = Field(None, description="Where the page came from. It is never fetched.")


class CheckRequest(PageRequest):
    """Either a page's `html` or an article's `text`."""

    find_title: bool = Field(
        False, description="Read `text` as a file is: its first line may be the headline."
    )
    include_text: bool = Field(False, description="Add the text that was judged to the answer.")
    include_claims: bool = Field(False, description="Add the three sentences most worth checking.")
    site_check: SiteCheck | None = Field(None, description="A result of `sites/check` that was not kept.")


def blueprint(assessor: Assessor) -> Blueprint:
    routes = Blueprint("check", __name__)
    turn = Semaphore(CHECKS_AT_ONCE)

    @routes.post(f"{API}check")
    @endpoint(body=CheckRequest, answer=AssessedAnswer)
    def check(body: CheckRequest) -> dict[str, Any]:
        """Assess a page or a text: its writing, its notices, its site and what people have found."""
        request = dict(body)
        if request.pop("find_title") and body.text and not body.title:
            request |= asdict(written_article(body.text))
        with turn:
            return assessor.assess(**request, with_flags=is_paired())

    return routes
