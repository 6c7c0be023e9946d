"""Who may call the server: the extension, the local pages and the user's own programs, but no web page."""

import hmac
import re
from collections.abc import Callable
from functools import wraps

from flask import Flask, Response, current_app, request
from flask_cors import CORS

from winnow.errors import WinnowError
from winnow.terminal import command_name

API = "/api/v1/"
OPEN_PATHS = (f"{API}health", f"{API}openapi.json")
EXTENSION_ORIGIN = re.compile(r"^(chrome|moz)-extension://[\w-]+$")

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",  # A site can't detect Winnow by embedding its icon.
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def protect(app: Flask, token: str) -> None:
    app.config["TOKEN"] = token
    app.config["TRUSTED_HOSTS"] = ["127.0.0.1", "localhost"]  # Defeats DNS rebinding.
    CORS(
        app,
        resources=f"{API}*",
        origins=[EXTENSION_ORIGIN],
        allow_headers=["Authorization", "Content-Type", "X-Winnow"],
        expose_headers=["Retry-After"],
        always_send=False,
        max_age=7200,
    )
    app.before_request(_refuse_web_pages)
    app.after_request(_add_headers)


def is_paired() -> bool:
    """Whether this request carries the installation's token."""
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    expected: str = current_app.config["TOKEN"]
    return scheme.lower() == "bearer" and hmac.compare_digest(token.encode(), expected.encode())


def require_token[**P, R](view: Callable[P, R]) -> Callable[P, R]:
    """Guard a view that reads or changes stored data."""

    @wraps(view)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> R:
        if not is_paired():
            raise WinnowError(
                "unpaired", f"This browser is not paired with Winnow yet. Run `{command_name()} open`."
            )
        return view(*args, **kwargs)

    vars(guarded)["needs_token"] = True
    return guarded


def _refuse_web_pages() -> None:
    """A page can't send a custom header without asking CORS first, and CORS answers only extensions."""
    if request.routing_exception or not request.path.startswith(API):
        return
    if request.origin not in (None, f"http://{request.host}") and not EXTENSION_ORIGIN.match(
        str(request.origin)
    ):
        raise WinnowError("forbidden", "Web pages may not call Winnow. Use the extension.")
    if (
        request.method != "OPTIONS"
        and request.path not in OPEN_PATHS
        and request.headers.get("X-Winnow") != "1"
    ):
        raise WinnowError("missing-header", "Send the header `X-Winnow: 1` with this request.")


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    if request.path.startswith(API):
        response.headers["Cache-Control"] = "no-store"
    return response
