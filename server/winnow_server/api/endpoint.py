"""A view states its request and answer once, as pydantic models, for both validation and OpenAPI."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from flask import request
from pydantic import BaseModel, ValidationError

from winnow.errors import WinnowError

View = Callable[..., Any]


@dataclass(frozen=True)
class Contract:
    body: type[BaseModel] | None = None
    query: type[BaseModel] | None = None
    answer: type | None = None
    status: int = 200


def endpoint(
    *,
    body: type[BaseModel] | None = None,
    query: type[BaseModel] | None = None,
    answer: type | None = None,
    status: int = 200,
) -> Callable[[View], View]:
    """Hand the view its validated `body` and `query`. `answer` and `status` describe what it returns."""

    def decorate(view: View) -> View:
        @wraps(view)
        def validated(**arguments: Any) -> Any:
            try:
                if body:
                    arguments["body"] = _parse(body, request.get_data(cache=False))
                if query:
                    arguments["query"] = query.model_validate(request.args.to_dict())
            except ValidationError as error:
                raise WinnowError("bad-request", _describe(error)) from None
            return view(**arguments)

        vars(validated)["contract"] = Contract(body, query, answer, status)
        return validated

    return decorate


def _parse[M: BaseModel](model: type[M], data: bytes) -> M:
    if not data:
        raise WinnowError("bad-json", "The request has no body. Send a JSON object.")
    try:
        return model.model_validate_json(data, strict=True)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        if first["type"] != "json_invalid":
            raise
    # Pages do hold half emoji, which pydantic's parser refuses and Python's lets us replace.
    try:
        mended = json.dumps(json.loads(data), ensure_ascii=False).encode(errors="replace")
    except ValueError, RecursionError:
        raise WinnowError("bad-json", f"{first['msg']}. Send a JSON object, in UTF-8.") from None
    return model.model_validate_json(mended, strict=True)


def _describe(error: ValidationError) -> str:
    faults = []
    for fault in error.errors(include_input=False, include_url=False)[:3]:
        field = ".".join(map(str, fault["loc"]))[:100]
        message = fault["msg"].removeprefix("Value error, ").rstrip(".")
        faults.append(f"`{field}`: {message}." if field else f"{message}.")
    return " ".join(faults)
