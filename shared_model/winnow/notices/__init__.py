"""Notices: what a page says of itself, each with the words that show it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from urllib.parse import urlsplit

from winnow.days import Day, day_in, day_in_path
from winnow.mirrors import original_address
from winnow.notices import genres, state_outlets
from winnow.notices.chains import chain_quote
from winnow.notices.chatbots import chatbot_quote
from winnow.notices.cues import Wording
from winnow.notices.exposure import exposure
from winnow.notices.lookalikes import imitated
from winnow.notices.pitches import CURE, MONEY
from winnow.notices.releases import release_ending, wire_service
from winnow.notices.shape import Notice, NoticeKind
from winnow.page import Page

__all__ = ["Notice", "NoticeKind", "find_notices"]

_OLD_AFTER_DAYS = 365
_PUBLISHED = re.compile(
    r"^(?:(?:first |originally )?(?:published|posted)\b.{6,40}$|(?-i:[A-Z]{3}[A-Za-z., ]{0,30}), \w+\.? "
    r"\d\d?, \d{4})",
    re.IGNORECASE | re.MULTILINE,
)

_Found = tuple[NoticeKind, str, str | None]


def find_notices(page: Page, url: str | None = None) -> list[Notice]:
    """At most one notice of each kind, the gravest first."""
    host = path = ""
    with suppress(ValueError):
        address = urlsplit(original_address(url or ""))
        host, path = (address.hostname or "").rstrip("."), address.path.lower()
    if path and not page.imprint.path:
        page = replace(page, imprint=replace(page.imprint, path=path))
    notices: dict[NoticeKind, Notice] = {}
    for kind, text, quote in _candidates(page, host):
        if quote:
            notices.setdefault(kind, Notice(kind=kind, text=text, quote=quote))
    return list(notices.values())


def _candidates(page: Page, host: str) -> Iterator[_Found]:
    article, imprint = page.article, page.imprint
    story = Wording(f"{article.title}\n{article.text}")
    small_print = Wording("\n".join(imprint.small_print))

    def declared(genre: genres.Genre) -> str | None:
        if label := genre.label(imprint, article.title) or genre.opening_label(story.text):
            return label
        statement = story.own(genre.statement)
        # A fact-check prints the disclaimers of the sites that it looks into.
        is_reported = statement and genre is genres.SATIRE and exposure(story) > 1
        return statement.sentence if statement and not is_reported else None

    def in_small_print(genre: genres.Genre) -> str | None:
        statement = small_print.own(genre.statement)
        return statement.sentence if statement else None

    yield "pitch", "It promises easy money, and tells you how to pay or sign up.", MONEY.quote(story)
    yield "pitch", "It promises a remarkable cure, and tells you how to buy it.", CURE.quote(story)
    if outlet := imitated(page, host):
        yield (
            "lookalike",
            f"The page uses the name {outlet.names[0]}, whose address is {outlet.domains[0]}. This is "
            f"another site.",
            host,
        )
    satire = declared(genres.SATIRE) or in_small_print(genres.SATIRE) or genres.satirical_site(small_print)
    yield "declared-satire", "It says that it is satire, so it is not meant to be believed.", satire
    yield "chain", "It urges you to pass it on, as chain messages do.", chain_quote(story)
    paid = declared(genres.PAID) or in_small_print(genres.PAID) or next(iter(imprint.sponsors), None)
    yield "paid", "It says that an advertiser paid for it.", paid
    release = declared(genres.PRESS_RELEASE) or wire_service(host) or release_ending(story)
    yield (
        "press-release",
        "It has the marks of a press release: an organisation's own account of itself.",
        release,
    )
    yield (
        "chatbot",
        "It has words that a chatbot says to its user, so it may not have been read over.",
        chatbot_quote(story),
    )
    if owned := state_outlets.at_address(host):
        yield "state-controlled", f"{owned.name} belongs to {owned.owner}. Source: {owned.source}", host
    if found := state_outlets.in_dateline(story.text):
        agency, dateline = found
        yield (
            "state-controlled",
            f"The story comes from {agency.name}, which belongs to {agency.owner}. Source: {agency.source}",
            dateline,
        )
    yield "opinion", "It calls itself opinion, which argues rather than reports.", declared(genres.OPINION)
    if page.is_article and (day := _published(page)):
        years = (date.today() - day.date).days // _OLD_AFTER_DAYS
        if years > 0:
            age = "a year" if years == 1 else f"{years} years"
            yield (
                "old",
                f"It dates from {day.date:%B %Y}, over {age} ago. Things may have changed since.",
                day.spelling,
            )


def _published(page: Page) -> Day | None:
    if day := day_in_path(page.imprint.path) or day_in(page.date or ""):
        return day
    line = _PUBLISHED.search(page.article.text, 0, 300)
    return day_in(line[0]) if line else None
