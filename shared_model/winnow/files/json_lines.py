"""JSON Lines."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from winnow.errors import WinnowError
from winnow.files.lines import encoding_fault, open_text, read_lines, share_read
from winnow.files.rows import Place, Row, bad_row

_ARRAY_OF_OBJECTS = re.compile(r"\s*\[\s*(\{|$)")


def read_json_lines(path: Path) -> Iterator[Row]:
    with open_text(path) as text:
        for number, line in enumerate(read_lines(text), 1):
            if number == 1 and _ARRAY_OF_OBJECTS.match(line):
                raise WinnowError("bad-file", f"{path} is one JSON array. Write one object on each line.")
            if line.strip():
                place = Place(number, "Line")
                try:
                    row = Row(place, _parse(place, line), None, share_read(text))
                except WinnowError as error:
                    row = Row(place, {}, error, share_read(text))
                yield row


def _parse(place: Place, line: str) -> dict[str, Any]:
    if fault := encoding_fault(line):
        raise bad_row(place, fault)
    try:
        cells = json.loads(line, strict=False, parse_constant=lambda _: None)  # pandas writes a gap as NaN.
    except RecursionError:
        raise bad_row(place, "is nested too deeply. Write one flat object on each line.") from None
    except ValueError as error:
        cause = f"{error.msg}, column {error.colno}" if isinstance(error, json.JSONDecodeError) else error
        raise bad_row(place, f"is not valid JSON ({cause}). Write one object on each line.") from None
    if not isinstance(cells, dict):
        raise bad_row(place, "is not a JSON object. Write one object on each line.")
    return cells
