"""Looking up pages and claims in one edition of the collection."""

from collections.abc import Iterable
from dataclasses import dataclass
from sqlite3 import Connection

from winnow.article import Article
from winnow.gates.language import ENOUGH_FOR_LANGUAGE, is_english
from winnow_evidence.factchecks import matching, ranking, store
from winnow_evidence.factchecks.answers import Match
from winnow_evidence.factchecks.encoder import Encoder
from winnow_evidence.factchecks.factcheck import FactCheck
from winnow_evidence.factchecks.index import Index
from winnow_evidence.factchecks.words import without_markup

RELATED_COSINE = 0.4


@dataclass(frozen=True)
class Finder:
    db: Connection
    index: Index
    encoder: Encoder

    def fetch(self, place: int) -> FactCheck:
        return store.numbered(self.db, int(self.index.numbers[place]))

    def in_article(self, article: Article) -> list[Match]:
        found = matching.candidates(matching.passages_of(article), self.index, self.encoder, self.fetch)
        sure = matching.repeated(found, english=_reads_as_english(article.text))
        sentences = {one.check: one.passage for one in sure}
        return [
            Match.of(check, "similar", "repeats", sentences[check]) for check in _without_copies(sentences)
        ]

    def nearest(self, text: str) -> list[Match]:
        if not (query := without_markup(text)):
            return []
        tools = self.index, self.encoder, self.fetch
        closeness = dict(ranking.ranked(ranking.candidates(query, *tools)))
        sure = matching.repeated(matching.candidates([query], *tools), english=_reads_as_english(query))
        repeated = {one.check.wording for one in sure}
        return [
            Match.of(check, "similar", "repeats")
            if check.wording in repeated
            else Match.of(check, "related" if closeness[check].meaning >= RELATED_COSINE else "distant")
            for check in _without_copies(closeness)
        ]


def _reads_as_english(text: str) -> bool:
    return len(text) < ENOUGH_FOR_LANGUAGE or is_english(text)


def _without_copies(checks: Iterable[FactCheck]) -> list[FactCheck]:
    """A check that was also imported without its link is shown once, with it, in the better of its places."""
    checks = list(checks)
    linked = {check.wording: check for check in reversed(checks) if check.url}
    return list(dict.fromkeys(check if check.url else linked.get(check.wording, check) for check in checks))
