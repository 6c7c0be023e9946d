"""Whether a text is about the very claim that was checked. Most aren't, so being nearest is not enough."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from winnow_evidence.factchecks.factcheck import FactCheck
from winnow_evidence.factchecks.matching.signals import CandidateCheck, Crowd
from winnow_evidence.factchecks.matching.weights import Models, shipped

CANDIDATES = 3
QUOTED_SHARE = 0.3  # Of a check's pairs of words. Its title, which is rarely quoted, has half of them.
LEAST_SAID = 0.35  # Of a claim's words. A text with fewer is not worth encoding.
SAME_COSINE = 0.85
SURE_MARGIN = 2  # In log-odds above the threshold. Most wrong matches only just pass it.
YEARS_APART_COST = 2  # In log-odds. Old hoaxes do come back, and then in nearly their old words.


class Same(NamedTuple):
    check: FactCheck
    sentence: str
    score: float
    sure: bool  # Enough to count against a page.


def candidates(crowd: Crowd) -> list[int]:
    """The checks that share most with the text, and any that it may quote in passing."""
    nearest = [place for place in crowd.places[:CANDIDATES].tolist() if crowd.scores[place]]
    quoted = crowd.shelf.index.quoted(crowd.subject.pairs, QUOTED_SHARE, CANDIDATES).tolist()
    return list(dict.fromkeys(nearest + quoted))


def same_claims(crowd: Crowd, places: Iterable[int], *, strict: bool = True) -> list[Same]:
    judged = (judge(CandidateCheck(crowd, place), shipped(), strict=strict) for place in places)
    return [same for same in judged if same]


def judge(candidate: CandidateCheck, models: Models, *, strict: bool) -> Same | None:
    """`strict` also sets the text's sentence against the claim, which suits all but a rambling post."""
    subject, check = candidate.subject, candidate.check
    kind, said = "post" if subject.is_post else "page", candidate.share(candidate.claim, subject.term_set)
    if said < LEAST_SAID and strict:
        return None
    promising = models[f"{kind}_wording"].score(candidate.wording) > 0 or (subject.is_post and said > 0.5)
    by_meaning = promising and candidate.crowd.encoder and candidate.is_readable and len(candidate.claim) > 2
    if by_meaning:
        score = models[kind].score(candidate.wording, candidate.meaning)
        score -= YEARS_APART_COST * _years_apart(subject.date, check.date)
        # A much-checked claim stands out from no crowd.
        is_near = score > 0 or (subject.is_post and candidate.meaning.claim_cosine >= SAME_COSINE)
        if is_near and not (strict and _differs(candidate, models)):
            return Same(check, candidate.sentence, score, sure=score > SURE_MARGIN)
    by_words = not by_meaning and (promising or not subject.english)
    sentence = _worded_alike(candidate, by_words) if said >= 0.7 else None
    return Same(check, sentence, 0, sure=sentence == next(iter(subject.sentences))) if sentence else None


def _worded_alike(candidate: CandidateCheck, by_words: bool) -> str | None:
    """A sentence that quotes the claim, or that is the claim where only words can tell."""
    subject = candidate.subject
    for sentence in candidate.sentences if by_words or candidate.is_quoted_in(subject.ordered) else ():
        quoted = candidate.is_quoted_in(subject.sentences[sentence])
        alike = quoted or (by_words and candidate.has_the_very_words(sentence))
        if alike and not candidate.says_otherwise(sentence):
            return sentence
    return None


def _differs(candidate: CandidateCheck, models: Models) -> bool:
    return candidate.says_otherwise(candidate.sentence) or models["same"].score(candidate.difference) < 0


def _years_apart(one: str | None, other: str | None) -> bool:
    with suppress(ValueError):
        return abs(date.fromisoformat((one or "")[:10]) - date.fromisoformat(other or "")).days > 365
    return False
