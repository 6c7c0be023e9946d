"""Notices: what a page says of itself, each with the words that show it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlsplit

from winnow.files.links import web_address
from winnow.mirrors import original_address
from winnow.notices import genres, state_outlets
from winnow.notices.age import age_of
from winnow.notices.chains import chain_quote
from winnow.notices.chatbots import chatbot_quote
from winnow.notices.exposure import exposure
from winnow.notices.lookalikes import imitated
from winnow.notices.pitches import find_pitch
from winnow.notices.releases import release_ending, wire_service
from winnow.notices.shape import Notice, NoticeKind
from winnow.notices.telltales import SearchableText
from winnow.page import Page

__all__ = ["Notice", "NoticeKind", "find_notices"]

_PITCHES = {
    "money": "It is worded like a pitch for easy money: a large promise, and a call to act on it.",
    "cure": "It is worded like a pitch for a cure: a remarkable promise, and a call to buy.",
}


class _Subject(NamedTuple):
    page: Page
    host: str
    story: SearchableText
    small_print: SearchableText


# Each finder yields a notice's text with its quote, which is None if the page does not show it.
_Found = Iterator[tuple[str, str | None]]


def find_notices(page: Page, url: str | None = None) -> list[Notice]:
    """At most one notice of each kind, the gravest first."""
    address = urlsplit(web_address(original_address(url or "")) or "")
    if address.path:
        page = replace(page, imprint=replace(page.imprint, path=address.path.lower()))
    subject = _Subject(
        page,
        host=(address.hostname or "").rstrip("."),
        story=SearchableText(f"{page.article.title}\n{page.article.text}"),
        small_print=SearchableText("\n".join(page.imprint.small_print)),
    )
    notices = []
    for kind, finder in _FINDERS.items():
        for text, quote in finder(subject):
            if quote:
                notices.append(Notice(kind=kind, text=text, quote=quote))
                break
    return notices


def _pitch(subject: _Subject) -> _Found:
    if pitch := find_pitch(subject.story):
        promised, promise = pitch
        yield _PITCHES[promised], promise


def _lookalike(subject: _Subject) -> _Found:
    if outlet := imitated(subject.page, subject.host):
        name, domain = outlet.names[0], outlet.domains[0]
        yield f"The page uses the name {name}, whose address is {domain}. This is another site.", subject.host


def _satire(subject: _Subject) -> _Found:
    text = "It says that it is satire, so it is not meant to be believed."
    yield text, _label(genres.SATIRE, subject)
    # A fact-check prints the disclaimers of the sites that it looks into.
    if (statement := genres.SATIRE.statement(subject.story)) and exposure(subject.story) < 2:
        yield text, statement
    yield text, genres.SATIRE.statement(subject.small_print) or genres.satirical_site(subject.small_print)


def _chain(subject: _Subject) -> _Found:
    yield "It urges you to pass it on, as chain messages do.", chain_quote(subject.story)


def _paid(subject: _Subject) -> _Found:
    text = "It is marked as paid for by an advertiser or sponsor."
    yield text, _declared(genres.PAID, subject) or genres.PAID.statement(subject.small_print)
    yield from ((text, sponsor) for sponsor in subject.page.imprint.sponsors)


def _press_release(subject: _Subject) -> _Found:
    text = "It has the marks of a press release: an organisation's own account of itself."
    yield text, _declared(genres.PRESS_RELEASE, subject)
    yield text, wire_service(subject.host) or release_ending(subject.story)


def _chatbot(subject: _Subject) -> _Found:
    text = "It has words that a chatbot says to its user, so nobody may have read it over."
    yield text, chatbot_quote(subject.story)


def _state_controlled(subject: _Subject) -> _Found:
    if outlet := state_outlets.at_address(subject.host):
        yield f"{outlet.name} belongs to {outlet.owner}. Source: {outlet.source}", subject.host
    if found := state_outlets.in_dateline(subject.story.text):
        agency, dateline = found
        yield (
            f"It comes from {agency.name}, which belongs to {agency.owner}. Source: {agency.source}",
            dateline,
        )


def _opinion(subject: _Subject) -> _Found:
    yield "It calls itself opinion, which argues rather than reports.", _declared(genres.OPINION, subject)


def _old(subject: _Subject) -> _Found:
    if age := age_of(subject.page):
        years, day = age
        span = "a year" if years == 1 else f"{years} years"
        yield f"It dates from {day.date:%B %Y}, over {span} ago. Things may have changed since.", day.spelling


def _label(genre: genres.DeclarableGenre, subject: _Subject) -> str | None:
    page = subject.page
    return genre.label(page.imprint, page.article.title) or genre.opening_label(subject.story.text)


def _declared(genre: genres.DeclarableGenre, subject: _Subject) -> str | None:
    return _label(genre, subject) or genre.statement(subject.story)


_FINDERS: dict[NoticeKind, Callable[[_Subject], _Found]] = {
    "pitch": _pitch,
    "lookalike": _lookalike,
    "declared-satire": _satire,
    "chain": _chain,
    "paid": _paid,
    "press-release": _press_release,
    "chatbot": _chatbot,
    "state-controlled": _state_controlled,
    "opinion": _opinion,
    "old": _old,
}
