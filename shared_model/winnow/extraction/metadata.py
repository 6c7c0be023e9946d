"""What a page declares about itself, in its title, meta tags and JSON-LD."""

import json
import re
from dataclasses import dataclass
from html import unescape
from typing import Any
from urllib.parse import urljoin, urlsplit

from winnow.extraction.parsing import Element, text_of
from winnow.limits import MAX_URL_CHARS

_STORY_TYPE = re.compile(r"article$|blogposting$|^report$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Metadata:
    tags: dict[str, str]
    """Meta tags by lower-case name."""
    types: tuple[str, ...]
    """The schema.org types of the things that the page is about."""
    story: dict[str, Any]
    """The JSON-LD description of the article, if any."""
    title: str
    canonical: str | None
    address: str | None
    path: str
    """The lower-case path of the page's address, or "" if that is unknown."""

    @property
    def titles(self) -> list[str]:
        """The declared titles, likeliest headline first."""
        found = (
            self.tags.get("og:title"),
            *self.story_says("headline")[:1],
            self.tags.get("twitter:title"),
            self.title,
        )
        return [" ".join(unescape(title).split()) for title in found if title and title.strip()]

    def story_says(self, key: str) -> list[str]:
        return _texts(self.story.get(key))

    def story_names(self, key: str) -> list[str]:
        """The people or organisations in one of the story's roles, such as its author."""
        named = [name for party in _objects(self.story.get(key)) for name in _texts(party.get("name"))]
        return self.story_says(key) + named


def read_metadata(root: Element, url: str | None) -> Metadata:
    tags: dict[str, str] = {}
    things: list[dict[str, Any]] = []
    title = link = ""
    for element in root.iter("meta", "link", "script", "title"):
        tag, get = element.tag, element.get
        if tag == "meta":
            name = get("property") or get("name") or get("itemprop")
            if name and (content := get("content")):
                tags.setdefault(name.lower(), content)
        elif tag == "link":
            if not link and get("rel", "").lower() == "canonical":
                link = get("href", "")
        elif tag == "script":
            if "ld+json" in get("type", ""):
                things += _things(element.text or "")
        elif not title and next(element.iterancestors("svg"), None) is None:
            title = text_of(element)
    story = next((thing for thing in things if any(map(_STORY_TYPE.search, _types(thing)))), {})
    canonical = _web_address(link or tags.get("og:url"), url)
    types = tuple(name for thing in things for name in _types(thing))
    address = _web_address(url) or canonical
    return Metadata(tags, types, story, title, canonical, address, _path(address) if address else "")


def _path(address: str) -> str:
    parts = urlsplit(address)
    path = parts.path.lower() or "/"
    # Some sites number their articles in the query of their front page: /?p=812.
    return f"/?{parts.query}" if path == "/" and re.match(r"\w{1,10}=\d+(&|$)", parts.query) else path


def _things(script: str) -> list[dict[str, Any]]:
    """The top-level things of one JSON-LD script. Nested ones are only mentioned by the page."""
    try:
        things = _objects(json.loads(script, strict=False))
    except ValueError, RecursionError:
        return []
    things += [member for thing in things for member in _objects(thing.get("@graph"))]
    return things + [main for thing in things for main in _objects(thing.get("mainEntity"))[:1]]


def _values(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _objects(value: object) -> list[dict[str, Any]]:
    return [item for item in _values(value) if isinstance(item, dict)]


def _texts(value: object) -> list[str]:
    return [item for item in _values(value) if isinstance(item, str)]


def _types(thing: dict[str, Any]) -> list[str]:
    return [name.rpartition("/")[2] for name in _texts(thing.get("@type"))]


def _web_address(link: str | None, base: str | None = None) -> str | None:
    if not link or len(link) > MAX_URL_CHARS:
        return None
    try:
        address = urljoin(base or "", link.strip())
        parts = urlsplit(address)
    except ValueError:
        return None
    return address if parts.scheme in ("http", "https") and parts.hostname else None
