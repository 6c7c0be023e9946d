"""From what the user names to articles: files are read, addresses fetched, and feeds followed."""

import ipaddress
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import batched
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from winnow.errors import WinnowError
from winnow.files import pages
from winnow.files.feeds import Feed, read_feed
from winnow.files.fields import TableNotes
from winnow.files.items import Item, address_named, read_items
from winnow.files.streams import suffix
from winnow.files.texts import without_markup
from winnow.limits import MAX_PAGE_BYTES
from winnow_evidence.download import fetch
from winnow_evidence.fetch import HEADERS, page_in
from winnow_evidence.inbox.store import Inbox

AT_ONCE = 6
MAX_FEED_ENTRIES = 10_000
FEED_SUFFIXES = (".xml", ".rss", ".atom", ".rdf")
_LOCAL_ENDINGS = (".localhost", ".local", ".lan", ".internal", ".home.arpa")


class Incoming(NamedTuple):
    """An item, with how far it is trusted. Only the user's own input may be a feed."""

    item: Item
    may_be_local: bool = False
    from_feed: bool = False
    carried: str = ""  # As much of the article as its feed holds, for when the page can't be had.


def local_host(url: str) -> str | None:
    """The host, if its very name puts it on this machine or its network.

    What a name resolves to is its owner's choice, and so can't earn it trust.
    """
    with suppress(ValueError):
        host = urlsplit(url).hostname or ""
        with suppress(ValueError):
            return None if ipaddress.ip_address(host).is_global else host
        return host if "." not in host or host.endswith(_LOCAL_ENDINGS) else None
    return None


def articles_in(
    inputs: Sequence[str], inbox: Inbox, noted: Callable[[str, TableNotes], None]
) -> Iterator[Item]:
    """An item with neither a request nor an error was read before. Feeds that answer are saved."""
    return _fetched((incoming for name in inputs for incoming in _named(name, noted)), inbox)


def _named(name: str, noted: Callable[[str, TableNotes], None]) -> Iterator[Incoming]:
    try:
        if feed := _saved_feed(name):
            yield from _entries(feed, name, None)
        else:
            for item in read_items([name], noted=noted):
                yield Incoming(item, may_be_local=bool(local_host(item.request.get("url", ""))))
    except WinnowError as error:
        yield Incoming(Item(name, error=error))


def _saved_feed(name: str) -> Feed | None:
    path = Path(name)
    if suffix(path) not in (*FEED_SUFFIXES, "") or address_named(name) or not path.is_file():
        return None
    feed = _feed_in(pages.read_bytes(path))
    if not feed and suffix(path):
        raise WinnowError("bad-file", f"{name} is no RSS or Atom feed. Give the feed's address instead.")
    return feed


def _entries(feed: Feed, name: str, own_host: str | None) -> Iterator[Incoming]:
    """A feed on a local host may link to that host. Any other link must be public."""
    for entry in feed.entries[:MAX_FEED_ENTRIES]:
        item = Item(entry.url, {"url": entry.url, "title": entry.title})
        may_be_local = bool(own_host) and local_host(entry.url) == own_host
        yield Incoming(item, may_be_local, from_feed=True, carried=entry.html)
    if len(feed.entries) > MAX_FEED_ENTRIES:
        excess = f"{name} has over {MAX_FEED_ENTRIES:,} entries, and only that many were read."
        yield Incoming(Item(name, error=WinnowError("too-large", f"{excess} Give the rest as a table.")))


def _fetched(pending: Iterator[Incoming], inbox: Inbox) -> Iterator[Item]:
    with ThreadPoolExecutor(AT_ONCE) as pool:
        for batch in batched(pending, AT_ONCE, strict=False):
            for found in pool.map(lambda incoming: _follow(incoming, inbox), batch):
                yield from [found] if isinstance(found, Item) else _fetched(iter(found), inbox)


def _follow(incoming: Incoming, inbox: Inbox) -> Item | Iterable[Incoming]:
    item = incoming.item
    if not item.needs_fetching:
        return item
    url = item.request["url"]
    is_listed = incoming.from_feed or item.cells  # An address given alone is always fetched.
    if is_listed and inbox.has_read(url):
        return Item(item.id)
    try:
        got = fetch(url, limit=MAX_PAGE_BYTES, headers=HEADERS, public_only=not incoming.may_be_local)
        if not incoming.from_feed and got.status == 200 and (feed := _feed_in(got.body, got.url)):
            inbox.save_feed(url, feed.title)
            return _entries(feed, url, local_host(got.url) if incoming.may_be_local else None)
        return Item(item.id, {"url": got.url, "html": page_in(got)})
    except WinnowError as error:
        with suppress(WinnowError):  # The feed's own text may be past a page's limits.
            if error.code == "fetch-failed" and (text := without_markup(incoming.carried).strip()):
                return Item(item.id, item.request | {"text": text})
        return Item(item.id, error=error)


def _feed_in(data: bytes, url: str = "") -> Feed | None:
    """Feeds come under any content type or name, so the bytes decide. Most pages need no parsing for that."""
    opening = data[:2000].lower()
    is_page = b"<html" in opening and not re.search(rb"<(rss|feed|rdf)", opening)
    return None if is_page else read_feed(data, url)
