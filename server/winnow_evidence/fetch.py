"""Downloading the page at an address that the user gave."""

from dataclasses import replace

from winnow.errors import WinnowError
from winnow.files.items import Item
from winnow.files.pages import decode_page
from winnow.limits import MAX_PAGE_BYTES
from winnow_evidence.download import Fetched, fetch

TIMEOUT_SECONDS = 30
HEADERS = {"Accept-Language": "en"}


def fetch_page(url: str, *, public_only: bool = False) -> str:
    """The HTML at an http or https address."""
    try:
        return page_in(
            fetch(
                url, limit=MAX_PAGE_BYTES, seconds=TIMEOUT_SECONDS, headers=HEADERS, public_only=public_only
            )
        )
    except WinnowError as error:
        if error.code != "fetch-failed":
            raise
        raise WinnowError(error.code, f"{error} Save the page in a browser and check the file.") from error


def page_in(answer: Fetched) -> str:
    """The HTML that a site answered with. A refusal, or anything but a page, is an error."""
    if answer.status >= 400:
        raise WinnowError("fetch-failed", f"Can't fetch {answer.url}: the site answered {answer.status}.")
    kind = answer.content_type or "text/html"
    if "html" not in kind.lower():
        raise WinnowError(
            "not-a-page", f"{answer.url} is {kind:.60}, not a web page. Check its text instead."
        )
    return decode_page(answer.body, kind)


def with_page(item: Item) -> Item:
    """The item, with its page or the error if it gives only an address."""
    if not item.needs_fetching:
        return item
    try:
        return replace(item, request=item.request | {"html": fetch_page(item.request["url"])})
    except WinnowError as error:
        return replace(item, error=error)
