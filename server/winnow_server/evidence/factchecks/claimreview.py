"""schema.org ClaimReview in JSON-LD: one review, a list, a `@graph` or a whole feed."""

import codecs
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import ijson

from winnow.errors import WinnowError
from winnow.files.lines import share_read
from winnow.files.streams import open_bytes
from winnow.limits import MB, refuse_above
from winnow_server.evidence.factchecks.dates import plain_date
from winnow_server.evidence.factchecks.factcheck import FactCheck, tidy_check

MAX_NESTING = 64
MAX_VALUES = MB  # Held at once, outside finished reviews. A review has about thirty.


def is_review(node: dict[str, Any]) -> bool:
    kinds = _each(node.get("@type"))
    return "claimReviewed" in node or any(str(kind).endswith("ClaimReview") for kind in kinds)


def read_objects(path: Path) -> Iterator[tuple[dict[str, Any], float]]:
    """Each review, or object with a `claim`, wherever it sits, and the share of the file read so far."""
    with open_bytes(path) as stream:
        source = codecs.EncodedFile(stream, "utf-8", json.detect_encoding(stream.peek()), "replace")
        try:
            for node in _wanted(path, ijson.basic_parse(source, multiple_values=True, use_float=True)):
                yield node, share_read(stream)
        except (ijson.JSONError, ValueError) as error:
            raise WinnowError("bad-file", f"{path} is cut short, or is not JSON. Get a new copy.") from error


def _wanted(path: Path, events: Iterable[tuple[str, Any]]) -> Iterator[dict[str, Any]]:
    """Builds the document, but lets go of each review and its wrapping, so that a feed takes no memory."""
    enclosing: list[tuple[Any, Any, int, int]] = []
    node: Any = []
    name = None
    held = found = 0
    for event, value in events:
        if event == "map_key":
            name = value
            continue
        if event in ("start_map", "start_array"):
            enclosing.append((node, name, held, found))
            refuse_above(MAX_NESTING, len(enclosing), str(path), "levels of nesting", "Check the file.")
            node = {} if event == "start_map" else []
            continue
        if event in ("end_map", "end_array"):
            value = node
            node, name, held_before, found_before = enclosing.pop()
            if event == "end_map" and (is_review(value) or isinstance(value.get("claim"), str)):
                found += 1
                yield value
            if found > found_before or (event == "end_map" and value.get("@type") == "DataFeedItem"):
                held = held_before
                continue
        held += 1
        if held > MAX_VALUES:
            refuse_above(MAX_VALUES, held, str(path), "values outside fact-checks", "Check the file.")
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
            if type(value) in (str, int, float) and (text := str(value).strip()):
                return text
    return ""


def _at(nodes: object, key: str) -> list[Any]:
    return [value for node in _each(nodes) if isinstance(node, dict) for value in _each(node.get(key))]


def _each(value: object) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]
