"""Everything that people have found about a page, in one answer."""

from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from flask import Blueprint
from pydantic import BaseModel, Field

from winnow.article import Article, Page
from winnow.errors import WinnowError
from winnow.extraction import extract
from winnow.limits import MAX_ARTICLE_CHARS, MAX_TITLE_CHARS, MAX_URL_CHARS
from winnow_evidence.factchecks import FactChecks
from winnow_evidence.factchecks.answers import Findings
from winnow_evidence.flags.matching import flags_for
from winnow_evidence.flags.store import FlagStore
from winnow_evidence.sites import SiteRatings
from winnow_evidence.sites.answers import Ratings
from winnow_server.access import API, is_paired
from winnow_server.api import factchecks as factcheck_routes
from winnow_server.api import flags as flag_routes
from winnow_server.api import sites as site_routes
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
                return extract(self.html, self.url)
        return Page(Article(self.text or "", self.title or ""), is_article=True)


class MatchedFlag(flag_routes.ShownFlag):
    match: Literal["address", "text"]


class Evidence(BaseModel):
    flags: list[MatchedFlag] | None = Field(description="Null without the token.")
    problem: str | None = Field(description="Why the flags can't be read.")
    factchecks: Findings
    sites: Ratings


def blueprint(home: Path) -> Blueprint:
    store, checks, ratings = FlagStore(home), FactChecks(home), SiteRatings(home)
    store.database.verify_early()
    routes = Blueprint("evidence", __name__)
    routes.register_blueprint(flag_routes.blueprint(store))
    routes.register_blueprint(factcheck_routes.blueprint(checks))
    routes.register_blueprint(site_routes.blueprint(ratings))

    @routes.post(f"{API}evidence")
    @endpoint(body=EvidenceRequest, answer=Evidence)
    def evidence(body: EvidenceRequest) -> dict[str, Any]:
        """The flags, published fact-checks and site ratings that bear on a page."""
        page = body.page()
        return {
            **_flags(store, body.url, page),
            "factchecks": checks.for_page(body.url, page.article),
            "sites": ratings.for_page(body.url),
        }

    return routes


def _flags(store: FlagStore, url: str | None, page: Page) -> dict[str, Any]:
    if not is_paired():
        return {"flags": None, "problem": None}
    try:
        return {"flags": flags_for(store, url, page.article if page.is_article else None), "problem": None}
    except WinnowError as error:
        return {"flags": [], "problem": error.message}
