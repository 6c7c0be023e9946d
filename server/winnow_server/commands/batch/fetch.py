"""Downloading a page for a command. The server never does this."""

import time
from importlib.metadata import version
from typing import Any

import requests
import urllib3

from winnow.errors import WinnowError
from winnow.files.pages import decode_page
from winnow.limits import MAX_PAGE_BYTES, MB, refuse_above

TIMEOUT_SECONDS = 30


def fetch_page(url: str) -> str:
    """The HTML at an http or https address."""
    headers = {
        "User-Agent": f"Mozilla/5.0 (compatible; Winnow/{version('winnow-news')})",
        "Accept-Language": "en",
    }
    hooks = {"response": _skip_redirect_body}
    try:
        with requests.get(
            url, headers=headers, hooks=hooks, timeout=TIMEOUT_SECONDS, stream=True
        ) as response:
            if not response.ok:
                raise _failed(url, f"the site answered {response.status_code}")
            kind = response.headers.get("Content-Type", "text/html")
            if "html" not in kind.lower():
                raise WinnowError(
                    "not-a-page", f"{url} is {kind[:60]}, not a web page. Check its text instead."
                )
            return decode_page(_body(url, response), kind)
    except (requests.Timeout, urllib3.exceptions.TimeoutError, TimeoutError) as error:
        raise _failed(url, f"it took over {TIMEOUT_SECONDS} seconds") from error
    except requests.exceptions.SSLError as error:
        raise _failed(url, "the site's certificate is not trusted") from error
    except requests.TooManyRedirects as error:
        raise _failed(url, "it redirects without end") from error
    except ValueError as error:
        raise WinnowError(
            "bad-url", f"{url} is not a web address. Give one that starts with https://"
        ) from error
    except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
        raise _failed(url, "the site can't be reached, or broke off") from error


def _body(url: str, response: requests.Response) -> bytes:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    body = bytearray()
    while chunk := response.raw.read1(MB, decode_content=True):
        body += chunk
        refuse_above(MAX_PAGE_BYTES, len(body), url, "bytes")
        if time.monotonic() > deadline:
            raise TimeoutError
    return bytes(body)


def _skip_redirect_body(response: requests.Response, **_: Any) -> None:
    """requests would read it whole, however long."""
    if response.is_redirect:
        response.raw.close()


def _failed(url: str, cause: str) -> WinnowError:
    return WinnowError(
        "fetch-failed", f"Can't fetch {url}: {cause}. Save the page in a browser and check the file."
    )
