"""What people have found about a page, without judging its writing."""

from contextlib import suppress
from typing import Any

from flask import Blueprint
from pydantic import BaseModel, Field

from winnow.article import Article
from winnow.checker import page_of
from winnow.errors import WinnowError
from winnow.limits import MAX_ARTICLE_CHARS, MAX_TITLE_CHARS, MAX_URL_CHARS
from winnow.page import Page
from winnow_evidence.answer import Evidence
from winnow_evidence.assessor import Assessor
from winnow_server.access import API, is_paired
from winnow_server.api.endpoint import endpoint


class EvidenceRequest(BaseModel):
    """A page as `html`, as `title` and `text`, or by its `url` alone."""

    url: str | None = Field(None, max_length=MAX_URL_CHARS)
    html: str | None = None
    title: str | None = Field(None, max_length=MAX_TITLE_CHARS)
    text: str | None = Field(None, max_length=MAX_ARTICLE_CHARS)

    def page(self) -> Page:
        if self.html:
            with suppress(WinnowError):  # A page that can't be read still has an address.
                return page_of(self.html, None, None, self.url)
        return Page(Article(self.text or "", self.title or ""))


def blueprint(assessor: Assessor) -> Blueprint:
    routes = Blueprint("evidence", __name__)

    @routes.post(f"{API}evidence")
    @endpoint(body=EvidenceRequest, answer=Evidence)
    def evidence(body: EvidenceRequest) -> dict[str, Any]:
        """The flags, published fact-checks and site ratings that bear on a page."""
        return assessor.evidence(body.url, body.page(), with_flags=is_paired()).model_dump(mode="json")

    return routes
