"""Looking up pages and claims, in the published checks and the user's own."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from winnow.article import Article
from winnow_evidence.addresses import address_key, host_of
from winnow_evidence.factchecks.answers import Match, Stance
from winnow_evidence.factchecks.factcheck import CheckFilter, FactCheck
from winnow_evidence.factchecks.matching import ranking, sameness
from winnow_evidence.factchecks.matching.encoder import Encoder
from winnow_evidence.factchecks.matching.sameness import Same
from winnow_evidence.factchecks.matching.shelves import Shelf
from winnow_evidence.factchecks.matching.signals import Crowd
from winnow_evidence.factchecks.matching.stance import is_debunk, is_filed_as_a_check, stance_of
from winnow_evidence.factchecks.matching.subject import LookupText
from winnow_evidence.factchecks.matching.words import as_prose
from winnow_evidence.factchecks.ratings import truth_of

MOST_BY_TEXT, MOST_SEARCHED = 3, 5


@dataclass(frozen=True)
class Finder:
    shelves: Sequence[Shelf]
    encoder: Encoder | None

    def on_page(
        self, url: str, article: Article, date: str | None, citing: Iterable[FactCheck]
    ) -> list[Match]:
        """The checks `citing` the address, then those of claims that the text makes or denies."""
        if not self.shelves:
            return []
        subject, found = LookupText(article, date), list[Same]()
        for shelf in self.shelves if len(subject.terms) else ():
            crowd = Crowd(subject, shelf, self.encoder)
            found += sameness.same_claims(crowd, sameness.candidates(crowd))
        matched = {same.check: same for same in sorted(found, key=lambda same: -same.score)}
        cited = [_cited(url, subject, check, matched.pop(check, None)) for check in citing]
        shown = {match.claim for match in cited}
        others = [check for check in _without_copies(matched) if check.url or check.claim not in shown]
        return cited + [_similar(url, subject, check, matched[check]) for check in others[:MOST_BY_TEXT]]

    def nearest(self, text: str, wanted: CheckFilter, exclude: str | None) -> list[Match]:
        """However distant."""
        if not (query := as_prose(text)):
            return []
        subject = LookupText(Article(text))
        encoder = self.encoder if subject.english else None
        near: dict[FactCheck, ranking.Near] = {}
        matched: dict[str, Same] = {}
        for shelf in self.shelves:
            admitted = (
                shelf.admitted(wanted) if wanted != CheckFilter() else np.ones(shelf.index.size, np.bool_)
            )
            ranked = ranking.nearest(query, shelf, admitted, encoder)
            ranked = [one for one in ranked if not exclude or shelf.check(one.place).flag != exclude]
            near |= {shelf.check(one.place): one for one in ranked}
            places = [one.place for one in ranked[: sameness.CANDIDATES]]
            crowd = Crowd(subject, shelf, encoder)
            for same in sameness.same_claims(crowd, places, strict=subject.is_statement):
                matched[same.check.wording] = same
        return [
            _similar("", subject, check, matched[check.wording])
            if check.wording in matched
            else Match.of(check, "related" if near[check].related else "distant")
            for check in _without_copies(sorted(near, key=lambda check: -near[check].score))[:MOST_SEARCHED]
        ]


def _cited(url: str, subject: LookupText, check: FactCheck, same: Same | None) -> Match:
    """The checker says that the claim appeared here. Some also list their sources, and their own articles."""
    stance: Stance | None = "repeats"
    if same and stance_of(subject, same.sentence, check.claim) == "denies":
        stance = "denies"
    elif host_of(url) == host_of(check.url or "") or is_debunk(subject) or is_filed_as_a_check(url):
        stance = None
    return Match.of(check, "address", stance, same.sentence if same else None, sure=True)


def _similar(url: str, subject: LookupText, check: FactCheck, same: Same) -> Match:
    stance = stance_of(subject, same.sentence, check.claim)
    if check.url and address_key(url) == address_key(check.url):  # The page is the check, so it agrees.
        stance = "repeats" if truth_of(check.rating) == "true" else "denies"
    elif stance == "repeats" and is_filed_as_a_check(url):
        stance = None
    return Match.of(check, "similar", stance, same.sentence, same.sure)


def _without_copies(checks: Iterable[FactCheck]) -> list[FactCheck]:
    """A check that was also imported without its link is shown once, with it, in the better of its places."""
    checks = list(checks)
    linked = {check.wording: check for check in reversed(checks) if check.url}
    return list(dict.fromkeys(check if check.url else linked.get(check.wording, check) for check in checks))
