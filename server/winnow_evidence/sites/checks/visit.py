"""Which pages of a site to read next. It fetches nothing, so a browser and a command can both drive it."""

import re
from contextlib import suppress
from typing import Annotated
from urllib.parse import urljoin, urlsplit

from pydantic import AfterValidator, BaseModel, Field

from winnow.errors import WinnowError
from winnow.extraction import extract
from winnow.files.feeds import read_feed
from winnow.files.pages import decode_page
from winnow.model.sites import FEWEST_ARTICLES, MOST_READ
from winnow.model.stack import Stack
from winnow_evidence.addresses import address_key, host_of
from winnow_evidence.download import Fetched
from winnow_evidence.sites.checks.links import links_of
from winnow_evidence.sites.checks.sample import Sample
from winnow_evidence.sites.scope import site_of

AT_ONCE = 2
MOST_FETCHED = 20  # Front page, feeds, walls and repeats included.
MOST_FEEDS = 2
FEWEST_WAITING = 2  # With fewer stories in line, an article's own links are worth parsing it again.
MOST_FAILURES = 6  # With nothing read by then, the site is not worth more waiting.
OUTWARD_LINKS = 8  # A front page with so many of others' stories, and few of its own, is an aggregator's.
REFUSALS = (401, 402, 403, 406, 429, 451, 503)

_FEED = re.compile(rb"<(?:rss|feed|rdf:RDF)[\s>]")


def _with_site(url: str) -> str:
    if not site_of(url):
        raise WinnowError("bad-url", f"{url[:200]} is no web address. Give one that starts with https://")
    return url


Addresses = Annotated[list[str], Field(max_length=MOST_FETCHED + 1)]


class Visit(BaseModel):
    """The state of one site check, which its driver holds between steps."""

    url: Annotated[str, AfterValidator(_with_site)]
    one_origin: bool = Field(description="Whether to ask only for addresses on the origin of `url`")
    sample: Sample
    asked: Addresses = []
    indexes: Addresses = Field(default=[], description="The pages to start from")
    stories: Addresses = []
    feeds: Addresses = []

    @classmethod
    def start(cls, url: str, *, one_origin: bool) -> Visit:
        site = site_of(_with_site(url)) or ""
        author = site.partition("/")[2]
        front = urljoin(url, f"/{author}")
        guessed_feed = urljoin(url, f"/{author}/feed" if author else "/feed")
        return cls(
            url=url, one_origin=one_origin, sample=Sample(site=site), indexes=[front], feeds=[guessed_feed]
        )

    def next_addresses(self) -> list[str]:
        """Empty once the visit is over. The front page comes first: an article links to its own kind."""
        read = len(self.sample.articles)
        failures = sum(self.sample.setbacks.get(each, 0) for each in ("blocked", "unreachable"))
        room = min(AT_ONCE, MOST_READ - read, MOST_FETCHED - len(self.asked))
        if self.sample.hopeless or room <= 0 or (read < FEWEST_ARTICLES and failures >= MOST_FAILURES):
            return []
        for waiting, most in ((self.indexes, 1), (self.stories, room), (self.feeds, 1)):
            waiting[:] = self._unasked(waiting)
            if chosen := waiting[:most]:
                self.asked += chosen
                return chosen
        return []

    def is_on_site(self, url: str) -> bool:
        """An address in an archive is not: the archive would learn what is read."""
        host = host_of(url) or ""
        domain = self.sample.site.partition("/")[0]
        return (
            site_of(url) == self.sample.site
            and f".{host}".endswith(f".{domain}")
            and _port(url) == _port(self.url)
        )

    def take(self, stack: Stack, fetched: Fetched) -> None:
        """A status of 0 stands for no answer."""
        if fetched.status in REFUSALS:
            self.sample.note("blocked")
        elif fetched.status == 0 or fetched.status >= 500:
            self.sample.note("unreachable")
        elif fetched.status != 200 or not self.is_on_site(fetched.url):
            return
        elif not _FEED.search(fetched.body[:1000]):
            self.read(stack, decode_page(fetched.body, fetched.content_type), fetched.url)
        elif feed := read_feed(fetched.body, fetched.url):
            self._queue([entry.url for entry in feed.entries], is_index=True)

    def read(self, stack: Stack, html: str, url: str) -> None:
        is_front = address_key(url) == self.sample.site or not urlsplit(url).path.strip("/?")
        with suppress(WinnowError):  # One page past the limits doesn't end the check.
            if not is_front or urlsplit(url).query:
                self.sample.add(stack, extract(html, url), url)
            if is_front or len(self.stories) < FEWEST_WAITING:
                links = links_of(html, url)
                self._queue(links.stories, is_index=is_front)
                feeds = self._reachable([feed for feed in links.feeds if self.is_on_site(feed)])
                self.feeds = self._unasked(feeds + self.feeds)[:MOST_FEEDS]

    def _queue(self, links: list[str], *, is_index: bool) -> None:
        own = [link for link in links if self.is_on_site(link)]
        if is_index and len(own) < FEWEST_ARTICLES and len(links) - len(own) >= OUTWARD_LINKS:
            self.sample.note("aggregator", pages=len(links) - len(own))
        own = self._reachable(own)
        self.stories = self._unasked(own + self.stories if is_index else self.stories + own)[:MOST_FETCHED]

    def _reachable(self, links: list[str]) -> list[str]:
        if not self.one_origin:
            return links
        origin, host = urlsplit(self.url), host_of(self.url)
        return [
            urlsplit(link)._replace(scheme=origin.scheme, netloc=origin.netloc).geturl()
            for link in links
            if host_of(link) == host
        ]

    def _unasked(self, links: list[str]) -> list[str]:
        seen = set(map(address_key, self.asked))
        distinct = {address_key(link): link for link in links}
        return [link for key, link in distinct.items() if key not in seen]


def _port(url: str) -> int | None:
    port = urlsplit(url).port
    return None if port in (80, 443) else port
