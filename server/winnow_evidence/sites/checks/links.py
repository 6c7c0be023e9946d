"""The links of a page that may lead to articles."""

import re
from typing import NamedTuple
from urllib.parse import urldefrag, urljoin, urlsplit

from winnow.extraction.parsing import Element, parse, text_of

MOST_ANCHORS = 3_000  # A large front page has 1,000.
LONGEST_LINK = 2_000
HEADLINE_WORDS = 4

_STORY_PATH = re.compile(r"\w+[-_]\w+[-_]\w+|/20\d\d/\d\d?/\w|\d{5}|[?&](?:p|id)=\d")
_NO_STORY = re.compile(
    r"/(?:tags?|topics?|categor(?:y|ies)|sections?|authors?|profiles?|people|page|search|videos?|live|podcasts?"
    r"|galler(?:y|ies)|newsletters?|account|shop|cart|cdn-cgi|wp-admin|wp-login\.php|feed|go|out|redirect"
    r"|log-?(?:in|out)|sign-?(?:in|out|up)|(?:un)?subscri(?:be|ptions?)|donate|advertise(?:-with-us)?"
    r"|(?:about|contact)(?:-us)?|(?:privacy|cookies?)(?:-policy)?|terms(?:-of-use|-of-service|-and-conditions)?"
    r")(?:[/?]|$)|[?&](?:share|replytocom|action|s)=|\.(?:pdf|jpe?g|png|gif|webp|svg|mp[34]|zip|xml|rss)(?:\?|$)",
    re.IGNORECASE,
)


class Links(NamedTuple):
    stories: list[str]
    feeds: list[str]


def links_of(html: str, url: str) -> Links:
    """The likeliest stories first: outside menus, under a headline, at a story's kind of address."""
    root = parse(html)
    base = next((_absolute(url, each) for each in root.xpath("/html/head/base[@href]")), None) or url
    stories: dict[str, int] = {}
    for anchor in root.xpath("//a[@href]")[:MOST_ANCHORS]:
        if not (link := _absolute(base, anchor)):
            continue
        parts = urlsplit(link)
        path = f"{parts.path}?{parts.query}".rstrip("?")
        is_menu = next(anchor.iterancestors("nav", "footer"), None) is not None
        has_headline = len(text_of(anchor).split()) >= HEADLINE_WORDS
        has_slug = _STORY_PATH.search(path) is not None
        if (has_headline or has_slug) and path.strip("/") and not _NO_STORY.search(path):
            stories[link] = max(stories.get(link, 0), 0 if is_menu else 1 + has_headline + has_slug)
    announced = root.xpath("//link[@href][contains(@type, 'rss+xml') or contains(@type, 'atom+xml')]")
    feeds = (_absolute(base, each) for each in announced)
    return Links(
        sorted(stories, key=lambda link: -stories[link]),
        [feed for feed in feeds if feed and "comments" not in feed],
    )


def _absolute(base: str, element: Element) -> str | None:
    try:
        link = urldefrag(urljoin(base, element.get("href").strip())).url
    except ValueError:
        return None
    return link if link.startswith(("http://", "https://")) and len(link) <= LONGEST_LINK else None
