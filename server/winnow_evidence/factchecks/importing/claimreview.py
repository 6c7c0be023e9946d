"""schema.org ClaimReview in JSON-LD: one review, a list, a `@graph` or a whole feed."""

import codecs
import io
import json
import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any

import ijson

from winnow.errors import WinnowError
from winnow.files.dates import plain_date
from winnow.limits import MB, refuse_above
from winnow.terminal import plain
from winnow_evidence.factchecks.factcheck import FactCheck, tidy_check

MAX_NESTING = 64
MAX_REVIEW_BYTES = 4 * MB  # With whatever stands between it and the one before. The usual one has 2,000.

# A claim that was cut to length may hold half an emoji, for which the parser would refuse the whole feed.
_ESCAPE = re.compile(rb"\\(?:\\|ud[89ab]\w\w\\ud[c-f]\w\w|(?P<half>ud[89a-f]\w\w))", re.IGNORECASE)


def is_review(node: dict[str, Any]) -> bool:
    return "claimReviewed" in node or "ClaimReview" in str(node.get("@type"))


def read_objects(stream: io.BufferedReader, name: str) -> Iterator[dict[str, Any]]:
    """Each review, or object with a `claim`, wherever it sits."""
    source = _Metered(name, stream)
    try:
        for node in _wanted(name, ijson.basic_parse(source, multiple_values=True)):
            source.since_review = 0
            yield node
    except (ijson.JSONError, ValueError, ArithmeticError) as error:
        raise WinnowError(
            "bad-file", f"{name} is cut short, or is not JSON ({_cause(error)}). Mend it, or get a new copy."
        ) from error


def _cause(error: Exception) -> str:
    """The parser's reason and the text around the fault, without its pointer."""
    return " ".join(plain(" ".join(str(error).splitlines()[:2])).split())[:160]


class _Metered:
    """The file as sound UTF-8, for as long as reviews keep coming."""

    def __init__(self, name: str, stream: io.BufferedReader) -> None:
        self.since_review = 0
        self._what = f"A stretch of {name} with no fact-check"
        self._recoded = codecs.EncodedFile(stream, "utf-8", json.detect_encoding(stream.peek()), "replace")

    def read(self, size: int) -> bytes:
        data = self._take(size)
        while b"\\" in data[-12:] and (more := self._take(1024)):  # So as not to end inside an escape.
            data += more
        return _ESCAPE.sub(lambda escape: rb"\ufffd" if escape["half"] else escape[0], data)

    def _take(self, size: int) -> bytes:
        refuse_above(MAX_REVIEW_BYTES, self.since_review, self._what, "bytes", "Check the file.")
        self.since_review += size
        return self._recoded.read(size)


def _wanted(file_name: str, events: Iterable[tuple[str, Any]]) -> Iterator[dict[str, Any]]:
    """Builds the document, but lets go of each review and its wrapping, so that a feed takes no memory."""
    enclosing: list[tuple[Any, Any, int]] = []
    node: Any = []
    name, found = None, 0
    for event, value in events:
        if event == "map_key":
            name = value
            continue
        if event in ("start_map", "start_array"):
            enclosing.append((node, name, found))
            if len(enclosing) > MAX_NESTING:
                refuse_above(MAX_NESTING, len(enclosing), file_name, "levels of nesting", "Check the file.")
            node = {} if event == "start_map" else []
            continue
        if event in ("end_map", "end_array"):
            value = node
            node, name, found_before = enclosing.pop()
            if event == "end_map" and (is_review(value) or isinstance(value.get("claim"), str)):
                found += 1
                yield value
            if found > found_before:
                if isinstance(node, list):
                    node.clear()
                continue
        if isinstance(node, dict):
            node[name] = value
        else:
            node.append(value)


def from_review(review: dict[str, Any]) -> FactCheck | None:
    items = _each(review.get("itemReviewed"))
    title = _text(review, "name", "headline")
    cited = [place for item in items for key in ("firstAppearance", "appearance") for place in _at(item, key)]
    return tidy_check(
        _text(review, "claimReviewed") or _text(items, "text") or title,
        _text(review, "url", "mainEntityOfPage", "@id"),
        [place if isinstance(place, str) else _text(place, "url", "@id") for place in cited + items],
        rating=_rating(review.get("reviewRating")),
        checker=_checker(review),
        claimant=_name([author for item in items for author in _at(item, "author")]),
        title=title,
        date=plain_date(_text(review, "datePublished", "dateCreated", "dateModified")),
    )


def _rating(rating: object) -> str:
    if words := _text(rating, "alternateName") or _name(rating):
        return words
    value, best = _text(rating, "ratingValue"), _text(rating, "bestRating") or "5"  # The spec's default.
    return f"{value} out of {best}" if value and not value.startswith("-") else ""  # -1 stands for unrated.


def _checker(review: dict[str, Any]) -> str:
    """The organisation, where a person is named as well."""
    authors = _each(review.get("author"))
    organisations = [author for author in authors if _text(author, "@type") != "Person"]
    return _name(organisations) or _name(review.get("publisher")) or _name(authors)


def _name(things: object) -> str:
    names = (thing if isinstance(thing, str) else _text(thing, "name") for thing in _each(things))
    return next(filter(None, names), "")


def _text(nodes: object, *keys: str) -> str:
    """The first text under these keys. JSON-LD may wrap any value in a list or in `@value`."""
    for key in keys:
        for value in _at(nodes, key):
            if isinstance(value, dict):
                value = value.get("@value", value.get("@id"))
            if type(value) in (str, int, float, Decimal) and (text := str(value).strip()):
                return text
    return ""


def _at(nodes: object, key: str) -> list[Any]:
    if isinstance(nodes, dict):
        return _each(nodes.get(key))
    return [value for node in _each(nodes) if isinstance(node, dict) for value in _each(node.get(key))]


def _each(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]
