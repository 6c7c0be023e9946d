"""The OpenAPI document, derived from the app's own routes."""

import inspect
import re
from typing import Any

from flask import Blueprint, Flask, current_app
from pydantic import BaseModel
from werkzeug.routing import Rule

from winnow_server.access import API, OPEN_PATHS
from winnow_server.api.endpoint import Contract, View
from winnow_server.api.errors import ErrorAnswer
from winnow_server.running import API_VERSION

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


def document(app: Flask) -> Schema:
    paths: dict[str, Schema] = {}
    schemas: Schema = {}
    for rule in app.url_map.iter_rules():
        if rule.rule.startswith(API):
            path = re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule)
            for method in sorted(set(rule.methods or ()) - {"HEAD", "OPTIONS"}):
                operation = _operation(rule, app.view_functions[rule.endpoint], schemas)
                paths.setdefault(path, {})[method.lower()] = operation
    return {
        "openapi": "3.1.0",
        "info": {"title": "Winnow", "version": str(API_VERSION)},
        "paths": paths,
        "components": {"schemas": schemas, "securitySchemes": _SECURITY_SCHEMES},
    }


def _operation(rule: Rule, view: View, schemas: Schema) -> Schema:
    contract: Contract = getattr(view, "contract", Contract())
    needs = ["header", "token"] if getattr(view, "needs_token", False) else ["header"]
    operation: Schema = {
        "description": inspect.getdoc(view) or "",
        "security": [] if rule.rule in OPEN_PATHS else [{name: [] for name in needs}],
        "parameters": [
            {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
            for name in sorted(rule.arguments)
        ],
        "responses": {
            str(contract.status): {"description": "Done.", **_content(contract.answer, schemas)},
            "default": {"description": "Refused or failed.", **_content(ErrorAnswer, schemas)},
        },
    }
    if contract.body:
        operation["requestBody"] = {"required": True, **_content(contract.body, schemas)}
    if contract.query:
        query = _schema(contract.query, schemas)
        operation["parameters"] += [
            {"name": name, "in": "query", "required": name in query.get("required", ()), "schema": schema}
            for name, schema in query["properties"].items()
        ]
    return operation


def _content(model: type[BaseModel] | None, schemas: Schema) -> Schema:
    return {"content": {"application/json": {"schema": _schema(model, schemas)}}} if model else {}


def _schema(model: type[BaseModel], schemas: Schema) -> Schema:
    """The model's schema. Those of the models inside it go to the shared `schemas`."""
    schema = model.model_json_schema(ref_template="#/components/schemas/{model}")
    schemas.update(schema.pop("$defs", {}))
    return schema
