"""The OpenAPI document, derived from the app's own routes."""

import inspect
import re
from collections.abc import Iterable
from typing import Any

from flask import Blueprint, Flask, current_app
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from werkzeug.routing import Rule

from winnow_server.access import API, OPEN_PATHS
from winnow_server.api.endpoint import Contract, View
from winnow_server.api.errors import ErrorAnswer
from winnow_server.installation.running import API_VERSION

Schema = dict[str, Any]

blueprint = Blueprint("openapi", __name__)

_SECURITY_SCHEMES = {
    "header": {"type": "apiKey", "in": "header", "name": "X-Winnow", "description": "Always `1`."},
    "token": {"type": "http", "scheme": "bearer", "description": "The installation's token."},
}


@blueprint.get(f"{API}openapi.json")
def openapi() -> Schema:
    """This document."""
    return document(current_app)


class TuplesAsArrays(GenerateJsonSchema):
    """Not every OpenAPI tool reads `prefixItems`."""

    def tuple_schema(self, schema: Any) -> Schema:
        array = super().tuple_schema(schema)
        if "prefixItems" in array:
            array["items"] = self.get_union_of_schemas(array.pop("prefixItems"))
        return array


class _Models:
    """The schemas of all the models, made together so that two of one name stay apart."""

    def __init__(self, contracts: Iterable[Contract]) -> None:
        used = [model for each in contracts for model in (each.body, each.query, each.answer) if model]
        used.append(ErrorAnswer)
        self._references, top = TypeAdapter.json_schemas(
            [(model, "validation", TypeAdapter(model)) for model in used],
            ref_template="#/components/schemas/{model}",
            schema_generator=TuplesAsArrays,
        )
        self.schemas: Schema = top["$defs"]

    def content(self, model: type | None) -> Schema:
        if model is None:
            return {}
        return {"content": {"application/json": {"schema": self._references[model, "validation"]}}}

    def query_parameters(self, model: type) -> list[Schema]:
        query = self.schemas[self._references[model, "validation"]["$ref"].rpartition("/")[2]]
        return [
            {"name": name, "in": "query", "required": name in query.get("required", ()), "schema": schema}
            for name, schema in query["properties"].items()
        ]


def contracts(app: Flask) -> list[Contract]:
    return [_contract(view) for _, view in _routes(app)]


def _routes(app: Flask) -> list[tuple[Rule, View]]:
    rules = (rule for rule in app.url_map.iter_rules() if rule.rule.startswith(API))
    return [(rule, app.view_functions[rule.endpoint]) for rule in rules]


def document(app: Flask) -> Schema:
    models = _Models(contracts(app))
    paths: dict[str, Schema] = {}
    for rule, view in _routes(app):
        path = re.sub(r"<(?:[^>]+:)?(\w+)>", r"{\1}", rule.rule)
        for method in sorted(set(rule.methods or ()) - {"HEAD", "OPTIONS"}):
            paths.setdefault(path, {})[method.lower()] = _operation(rule, view, models)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Winnow", "version": str(API_VERSION)},
        "paths": paths,
        "components": {"schemas": models.schemas, "securitySchemes": _SECURITY_SCHEMES},
    }


def _contract(view: View) -> Contract:
    return getattr(view, "contract", Contract())


def _operation(rule: Rule, view: View, models: _Models) -> Schema:
    contract = _contract(view)
    needs = ["header", "token"] if getattr(view, "needs_token", False) else ["header"]
    operation: Schema = {
        "description": inspect.getdoc(view) or "",
        "security": [] if rule.rule in OPEN_PATHS else [{name: [] for name in needs}],
        "parameters": [
            {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
            for name in sorted(rule.arguments)
        ],
        "responses": {
            str(contract.status): {"description": "Done.", **models.content(contract.answer)},
            "default": {"description": "Refused or failed.", **models.content(ErrorAnswer)},
        },
    }
    if contract.body:
        operation["requestBody"] = {"required": True, **models.content(contract.body)}
    if contract.query:
        operation["parameters"] += models.query_parameters(contract.query)
    return operation
