"""Write the extension's types for the server's answers, from the routes' own declarations."""

import json
import re
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import TypeAdapter

from winnow.checker import Checker
from winnow_server.api.errors import ErrorAnswer
from winnow_server.api.openapi import TuplesAsArrays, contracts
from winnow_server.app import create_app

ROOT = Path(__file__).resolve().parent.parent
FILE = ROOT / "extension" / "winnow_extension" / "answers.d.ts"
INTRODUCTION = "/** What the server answers. `python tools/answer_types.py` writes this file. */\n"
_FILLER = re.compile(r"(?: \*\n)? \* This interface was referenced.*\n.*\n|export interface Answers {[^}]*}")


class AsSent(TuplesAsArrays):
    def field_is_required(self, field: Any, total: bool) -> bool:
        """An answer holds a field even when it has its default value."""
        return field["type"] == "model-field" or super().field_is_required(field, total)

    def default_schema(self, schema: Any) -> Any:
        return self.generate_inner(schema["schema"])  # A default tells the reader of an answer nothing.

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False  # Each title would become a type of its own.


def declarations() -> str:
    with TemporaryDirectory() as home:
        answers = [each.answer for each in contracts(create_app(Checker.load(), Path(home))) if each.answer]
    _, schemas = TypeAdapter.json_schemas(
        [(answer, "serialization", TypeAdapter(answer)) for answer in (*answers, ErrorAnswer)],
        schema_generator=AsSent,
    )
    options = ["--unreachableDefinitions", "--no-additionalProperties", "--bannerComment="]
    types = _node(["json2ts", *options], json.dumps({"title": "Answers", "type": "object", **schemas}))
    body = _FILLER.sub("", types).replace("/**\n */\n", "")
    return _node(["prettier", "--parser=typescript"], f"{INTRODUCTION}\ndeclare namespace Api {{\n{body}\n}}")


def _node(command: list[str], source: str) -> str:
    command = [shutil.which("npx") or "npx", "--no-install", *command]
    return subprocess.check_output(command, input=source, encoding="utf-8", cwd=ROOT)


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8", newline="\n")
