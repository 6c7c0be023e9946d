"""The claims of a page or a text, without a check."""

from threading import Semaphore
from typing import TypedDict

from flask import Blueprint
from pydantic import Field

from winnow.checker import page_of
from winnow.claims import SHOWN, Claim, find_claims
from winnow_server.access import API
from winnow_server.api.check import CHECKS_AT_ONCE, PageRequest
from winnow_server.api.endpoint import endpoint


class ClaimsRequest(PageRequest):
    """Either a page's `html` or an article's `text`."""

    all: bool = Field(False, description="Give every sentence, not only the three most worth checking.")


class FoundClaims(TypedDict):
    claims: list[Claim]


def blueprint() -> Blueprint:
    routes = Blueprint("claims", __name__)
    turn = Semaphore(CHECKS_AT_ONCE)

    @routes.post(f"{API}claims")
    @endpoint(body=ClaimsRequest, answer=FoundClaims)
    def claims(body: ClaimsRequest) -> FoundClaims:
        """The sentences most worth checking, best first."""
        with turn:
            page = page_of(body.html, body.text, body.title, body.url)
            return {"claims": find_claims(page.article, None if body.all else SHOWN)}

    return routes
