"""The lossless format: one flag a line, with its article and its history."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from winnow.errors import WinnowError
from winnow_evidence.flags.flag import Flag

FORMAT = "winnow-flag/1"

_LINE_BREAK = re.compile("[\x85\u2028\u2029]")  # JSON allows these in a string, but many readers split there.


def write(flags: Iterable[Flag], notes: bool) -> Iterator[str]:
    for flag in flags:
        data = flag.model_dump(mode="json") if notes else flag.without_notes()
        line = json.dumps({"format": FORMAT, "id": data.pop("id"), **data}, ensure_ascii=False)
        yield _LINE_BREAK.sub(lambda found: f"\\u{ord(found[0]):04x}", line) + "\n"


def read(data: dict[str, Any]) -> Flag:
    if data.get("format") != FORMAT:
        raise WinnowError(
            "bad-row", f"Its format is not {FORMAT}. If a newer Winnow wrote it, upgrade this one."
        )
    return Flag.model_validate(data)
