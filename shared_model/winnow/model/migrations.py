"""Brings the manifest of an earlier format up to date, in memory. The stored files are never changed."""

from collections.abc import Callable
from typing import Any

Content = dict[str, Any]

_FIRST_LEXICONS = {
    "textblob": "8a1ae74d49dae194",
    "vaderSentiment": "aa8fa9d086ba912d",
    "textstat": "9c75ec6f1a0e7200",
    "pyphen": "486fb6840b1049d5",
}


def _name_what_was_implied(content: Content) -> Content:
    renamed = {"scope" if name == "gates" else name: value for name, value in content.items()}
    return renamed | {"format": 2, "analysis": "v1", "lexicons": _FIRST_LEXICONS, "clearing": "probability"}


_FROM_FORMAT: dict[int, Callable[[Content], Content]] = {1: _name_what_was_implied}


def migrated(content: Content) -> Content:
    while step := _FROM_FORMAT.get(content["format"]):
        content = step(content)
    return content
