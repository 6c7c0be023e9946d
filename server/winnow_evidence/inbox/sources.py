"""From what the user names to articles: files are read, addresses fetched, and feeds followed."""

import ipaddress
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import islice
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
from winnow_evidence.download import Fetched, fetch
from winnow_evidence.fetch import HEADERS, page_in
from winnow_evidence.inbox.store import Inbox

AT_ONCE = 6
MAX_FEED_ENTRIES = 500
FEED_SUFFIXES = (".xml", ".rss", ".atom", ".rdf")
_LOCAL_ENDINGS = (".localhost", ".local", ".lan", ".internal", ".home.arpa")


class Lead(NamedTuple):
    """An item, with how far it is trusted. Only the user's own input may be a feed."""

    item: Item
    may_be_local: bool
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
    return _fetched((lead for name in inputs for lead in _leads(name, noted)), inbox)


def _leads(name: str, noted: Callable[[str, TableNotes], None]) -> Iterator[Lead]:
    if suffix(Path(name)) in FEED_SUFFIXES and not address_named(name):
        try:
            feed = read_feed(pages.read_bytes(Path(name)))
            if feed is None:
                raise WinnowError(
                    "bad-file", f"{name} is no RSS or Atom feed. Give the feed's address instead."
                )
            yield from _entries(feed, None)
        except WinnowError as error:
            yield Lead(Item(name, error=error), may_be_local=False)
    else:
        for item in read_items([name], noted=noted):
            yield Lead(item, may_be_local=bool(local_host(item.request.get("url", ""))))


def _entries(feed: Feed, own_host: str | None) -> Iterator[Lead]:
    """A feed on a local host may link to that host. Any other link must be public."""
    for entry in feed.entries[:MAX_FEED_ENTRIES]:
        item = Item(entry.url, {"url": entry.url, "title": entry.title})
        may_be_local = bool(own_host) and local_host(entry.url) == own_host
        yield Lead(item, may_be_local, from_feed=True, carried=entry.html)


def _fetched(leads: Iterator[Lead], inbox: Inbox) -> Iterator[Item]:
    with ThreadPoolExecutor(AT_ONCE) as pool:
        while batch := list(islice(leads, AT_ONCE)):
            for found in pool.map(lambda lead: _follow(lead, inbox), batch):
                yield from [found] if isinstance(found, Item) else _fetched(iter(found), inbox)


def _follow(lead: Lead, inbox: Inbox) -> Item | Iterable[Lead]:
    item = lead.item
    if not item.needs_fetching:
        return item
    url = item.request["url"]
    if (lead.from_feed or item.cells) and inbox.has_read(url):  # An address given alone is always fetched.
        return Item(item.id)
    try:
        got = fetch(url, limit=MAX_PAGE_BYTES, headers=HEADERS, public_only=not lead.may_be_local)
        if not lead.from_feed and got.status == 200 and (feed := _feed_in(got)):
            inbox.save_feed(url, feed.title)
            return _entries(feed, local_host(got.url) if lead.may_be_local else None)
        return Item(item.id, {"url": url, "html": page_in(got)})
    except WinnowError as error:
        if error.code == "fetch-failed" and (text := without_markup(lead.carried).strip()):
            return Item(item.id, item.request | {"text": text})
        return Item(item.id, error=error)


def _feed_in(got: Fetched) -> Feed | None:
    """Feeds are served under any content type, so the body decides."""
    is_page = b"<html" in got.body[:2000].lower() and b"<rss" not in got.body[:2000]
    return None if is_page else read_feed(got.body, got.url)
