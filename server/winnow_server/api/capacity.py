"""Past its capacity the server says so at once, rather than leave callers waiting."""

from threading import BoundedSemaphore

from flask import Flask, g, request

from winnow.errors import WinnowError
from winnow.limits import MAX_CONCURRENT_REQUESTS, MAX_REQUEST_BYTES
from winnow_server.access import API, OPEN_PATHS


def limit_load(app: Flask) -> None:
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES
    places = BoundedSemaphore(MAX_CONCURRENT_REQUESTS)

    @app.before_request
    def enter() -> None:
        if request.path.startswith(API) and request.path not in OPEN_PATHS:
            g.has_place = places.acquire(blocking=False)
            if not g.has_place:
                message = (
                    f"Winnow is busy with {MAX_CONCURRENT_REQUESTS} other requests. Try again in a moment."
                )
                raise WinnowError("busy", message)

    @app.teardown_request
    def leave(_: BaseException | None) -> None:
        if g.pop("has_place", False):
            places.release()
