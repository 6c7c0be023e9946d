"""The verdict."""

from threading import Semaphore
from typing import TYPE_CHECKING

from flask import Blueprint, current_app
from pydantic import BaseModel, Field

from winnow.answer import Answer
from winnow_server.access import API
from winnow_server.api.endpoint import endpoint

if TYPE_CHECKING:
    from winnow.checker import Checker

CHECKS_AT_ONCE = 4  # More would finish no sooner, and each holds a parsed page in memory.


class CheckRequest(BaseModel):
    """Either a page's `html` or an article's `text`."""

    html: str | None = None
    text: str | None = None
    title: str | None = None
    url: str | None = Field(None, description="Where the page came from. It is never fetched.")
    include_text: bool = Field(False, description="Add the text that was judged to the answer.")


def current_checker() -> "Checker":
    checker: Checker = current_app.extensions["checker"]
    return checker


def blueprint() -> Blueprint:
    routes = Blueprint("check", __name__)
    turn = Semaphore(CHECKS_AT_ONCE)

    @routes.post(f"{API}check")
    @endpoint(body=CheckRequest, answer=Answer)
    def check(body: CheckRequest) -> Answer:
        """Judge how a page or a text is written."""
        with turn:
            return current_checker().check(**dict(body))

    return routes
