"""Whether a text is about the very claim that was checked. Most aren't, so being nearest is not enough."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from winnow_evidence.factchecks.factcheck import FactCheck
from winnow_evidence.factchecks.matching.difference import contradicts
from winnow_evidence.factchecks.matching.signs import Candidate, Crowd
from winnow_evidence.factchecks.matching.weights import Models, shipped

CANDIDATES = 3
QUOTED_SHARE = 0.3  # Of a check's pairs of words. Its title, which is rarely quoted, has half of them.
YEARS_APART_COST = 2  # In log-odds. Old hoaxes do come back, and then in nearly their old words.


class Same(NamedTuple):
    check: FactCheck
    sentence: str
    score: float


def candidates(crowd: Crowd) -> list[int]:
    """The checks that share most with the text, and any that it may quote in passing."""
    nearest = [place for place in crowd.places[:CANDIDATES].tolist() if crowd.scores[place]]
    quoted = crowd.shelf.index.quoted(crowd.subject.pairs, QUOTED_SHARE, CANDIDATES).tolist()
    return list(dict.fromkeys(nearest + quoted))


def same_claims(crowd: Crowd, places: Iterable[int], *, strict: bool = True) -> list[Same]:
    judged = (judge(Candidate(crowd, place), shipped(), strict=strict) for place in places)
    return [same for same in judged if same]


def judge(candidate: Candidate, models: Models, *, strict: bool) -> Same | None:
    """`strict` also sets the text's sentence against the claim, which suits all but a rambling post."""
    subject, check = candidate.subject, candidate.check
    kind = "post" if subject.is_post else "page"
    promising = models[f"{kind}_wording"].score(candidate.wording) > 0
    if promising and candidate.encoder and candidate.is_readable:
        score = models[kind].score(candidate.wording, candidate.meaning)
        score -= YEARS_APART_COST * _years_apart(subject.date, check.date)
        if score > 0 and not (strict and _differs(candidate, models)):
            return Same(check, candidate.sentence, score)
    if candidate.share(candidate.claim, subject.term_set) < 0.7:
        return None
    words_decide = subject.is_post or (promising and not candidate.encoder) or not candidate.is_readable
    for sentence in candidate.sentences:
        found = candidate.is_quoted(sentence) or (words_decide and candidate.has_the_very_words(sentence))
        if found and not contradicts(check.claim, sentence, subject.text):
            return Same(check, sentence, 0)
    return None


def _differs(candidate: Candidate, models: Models) -> bool:
    if contradicts(candidate.check.claim, candidate.sentence, candidate.subject.text):
        return True
    return models["same"].score(candidate.difference) < 0


def _years_apart(one: str | None, other: str | None) -> bool:
    with suppress(ValueError):
        return abs(date.fromisoformat((one or "")[:10]) - date.fromisoformat(other or "")).days > 365
    return False
