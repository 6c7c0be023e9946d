"""RSS and Atom."""

import io
import time
from typing import Any, NamedTuple
from urllib.parse import urljoin

import feedparser

from winnow.files.links import web_address
from winnow.files.texts import without_markup


class FeedEntry(NamedTuple):
    url: str
    title: str
    date: str | None  # YYYY-MM-DD
    html: str  # As much of the article as the feed carries, which is often only a teaser.


class Feed(NamedTuple):
    title: str
    entries: list[FeedEntry]


def read_feed(data: bytes, url: str = "") -> Feed | None:
    """The entries that link to a web page, or None if this is no feed. `url` is the feed's own address."""
    # Given bytes rather than a stream, feedparser would try them as a file's name.
    parsed = feedparser.parse(io.BytesIO(data), sanitize_html=False, resolve_relative_uris=False)
    if not parsed.get("version"):
        return None
    entries = (_entry(entry, url) for entry in parsed.entries)
    return Feed(_title(parsed.feed), [entry for entry in entries if entry])


def _entry(entry: Any, base: str) -> FeedEntry | None:
    try:
        address = web_address(urljoin(base, entry["link"]))
    except KeyError, ValueError:
        return None
    moment = entry.get("published_parsed") or dict(entry).get("updated_parsed")
    day = time.strftime("%Y-%m-%d", moment) if moment else None
    html = max([entry.get("summary", ""), *(part.value for part in entry.get("content", []))], key=len)
    return FeedEntry(address, _title(entry), day, html) if address and entry["link"] else None


def _title(node: Any) -> str:
    return " ".join(without_markup(node.get("title", "")).split())
