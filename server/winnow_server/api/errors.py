"""Every fault leaves the server as `{"error": {"code", "message"}}`."""

import logging
import traceback

from flask import Flask, Response, jsonify, request
from pydantic import BaseModel
from werkzeug.exceptions import HTTPException, MethodNotAllowed, RequestEntityTooLarge, SecurityError

from winnow.errors import WinnowError

STATUSES = {  # Any other code is 400.
    "unpaired": 401,
    "bad-code": 403,
    "forbidden": 403,
    "missing-header": 403,
    "not-found": 404,
    "too-large": 413,
    "busy": 429,
    "internal": 500,
    "database-busy": 503,
    "database-damaged": 503,
    "database-newer": 503,
    "database-unavailable": 503,
    "disk-full": 507,
}


class Fault(BaseModel):
    code: str
    message: str


class ErrorAnswer(BaseModel):
    error: Fault


def error_body(error: WinnowError) -> dict[str, dict[str, str]]:
    return {"error": {"code": error.code, "message": error.message}}


def body_too_large(limit: int | None) -> WinnowError:
    return WinnowError(
        "too-large", f"The request is over Winnow's limit of {limit:,} bytes. Send less at once."
    )


def answer_errors(app: Flask) -> None:
    app.register_error_handler(WinnowError, _winnow_error)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Exception, _unexpected_error)


def _winnow_error(error: WinnowError) -> Response:
    response = jsonify(error_body(error))
    response.status_code = STATUSES.get(error.code, 400)
    if response.status_code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if response.status_code == 429:
        response.headers["Retry-After"] = "1"
    return response


def _http_error(error: HTTPException) -> Response:
    if isinstance(error, SecurityError):
        return _winnow_error(WinnowError("forbidden", "Call Winnow as 127.0.0.1 or localhost."))
    if isinstance(error, RequestEntityTooLarge):
        return _winnow_error(body_too_large(request.max_content_length))
    response = _winnow_error(
        WinnowError(error.name.lower().replace(" ", "-"), error.description or error.name)
    )
    response.status_code = error.code or 400
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    return response


def _unexpected_error(error: Exception) -> Response:
    # The exception's own message may quote the page, so only its kind and place are logged.
    place = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger(__name__).error("%s in %s\n%s", type(error).__name__, request.endpoint, place)
    message = "Winnow failed on this request. Please report it, with the lines in the server's terminal."
    return _winnow_error(WinnowError("internal", message))
