"""All the gates, in order. The first that closes overrules the model."""

from enum import StrEnum

from winnow.answer import SkipReason
from winnow.gates.fact_check import is_fact_check
from winnow.gates.language import is_foreign
from winnow.model.manifest import RELIABLE, SKIPPED, UNSURE, Manifest
from winnow.page import Page
from winnow.text.document import Document


class Gate(StrEnum):
    NOT_ENGLISH = "not-english"
    WALL = "wall"
    NOT_AN_ARTICLE = "not-an-article"
    TOO_SHORT = "too-short"
    MOSTLY_QUOTED = "mostly-quoted"
    TEXT_IN_DOUBT = "text-in-doubt"
    UNLIKE_NEWS = "unlike-news"
    FACT_CHECK = "fact-check"

    @property
    def reason(self) -> SkipReason | None:
        """An answer's `reason` for a skip. The other gates give `unsure`."""
        return _SKIP_REASONS.get(self)

    @property
    def verdict(self) -> str:
        return SKIPPED if self.reason else UNSURE


_SKIP_REASONS: dict[Gate, SkipReason] = {
    Gate.NOT_ENGLISH: "not-english",
    Gate.WALL: "not-an-article",
    Gate.NOT_AN_ARTICLE: "not-an-article",
    Gate.TOO_SHORT: "too-short",
}


def before_scoring(manifest: Manifest, page: Page) -> Gate | None:
    if manifest.scope.english and is_foreign(page):
        return Gate.NOT_ENGLISH
    if page.is_wall:
        return Gate.WALL
    if not page.is_article:
        return Gate.NOT_AN_ARTICLE
    return None


def after_scoring(
    manifest: Manifest, page: Page, document: Document, not_news: float, verdict: str
) -> Gate | None:
    genre = manifest.scope.genre
    if document.words < manifest.scope.min_words:
        return Gate.TOO_SHORT
    if genre and not_news >= genre.skip:
        return Gate.NOT_AN_ARTICLE
    if document.own_words < manifest.scope.min_own_words:
        return Gate.MOSTLY_QUOTED
    if verdict == RELIABLE:
        return None
    if verdict != UNSURE and page.in_doubt:
        return Gate.TEXT_IN_DOUBT
    if verdict != UNSURE and genre and not_news >= genre.withhold:
        return Gate.UNLIKE_NEWS
    if manifest.judges_news and not manifest.scope.headlines and is_fact_check(document):
        return Gate.FACT_CHECK  # Even if unsure already: it must not lean against a fact-check.
    return None
