"""Notices: what a page says of itself, each with the words that show it."""

from winnow.notices.genres import OPINION
from winnow.notices.shape import Notice, NoticeKind
from winnow.page import Page

__all__ = ["Notice", "NoticeKind", "find_notices"]


def find_notices(page: Page, url: str | None = None) -> list[Notice]:
    """At most one notice of each kind, the gravest first."""
    if quote := OPINION.declaration(page.imprint, page.article.title):
        text = "This calls itself opinion. Opinion argues rather than reports."
        return [Notice(kind="opinion", text=text, quote=quote)]
    return []
