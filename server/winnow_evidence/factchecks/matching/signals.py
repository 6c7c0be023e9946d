"""What tells that a text is about the very claim that was checked, and not another about the same people.

Signals of wording are cheap, and rule out most checks. The others need the encoder.
"""

from collections.abc import Collection, Iterable
from functools import cached_property
from itertools import chain, pairwise
from math import log, log1p
from typing import NamedTuple

import numpy as np

from winnow_evidence.factchecks.matching.difference import (
    Difference,
    contradicts,
    difference,
    stated,
    swaps_a_word,
)
from winnow_evidence.factchecks.matching.encoder import Encoder
from winnow_evidence.factchecks.matching.index import Floats, best
from winnow_evidence.factchecks.matching.language import reads_as_english
from winnow_evidence.factchecks.matching.shelves import Shelf
from winnow_evidence.factchecks.matching.subject import LookupText
from winnow_evidence.factchecks.matching.weights import shipped
from winnow_evidence.factchecks.matching.words import as_prose, of_other_years, terms

CROWD = 30  # The checks that share most words with a text. The right one stands out from them.
FEWEST_FOR_A_CROWD = 5_000  # Among fewer, any check on the topic would, so a usual crowd stands in.


class Length(NamedTuple):
    length: float  # Of the text, as the logarithm of its distinct terms.


class WordOverlap(NamedTuple):
    stands_out: float  # How far the check's BM25 is above the crowd's.
    title_in_text: float  # The share of the check's title, or else of its claim, that the text has anywhere.
    shared_with_lead: float
    headline_in_check: float
    length: float


class Meaning(NamedTuple):
    claim_cosine: float  # With the sentence or the lead, whichever is nearer.
    lead_stands_out: float  # How much nearer to the lead the check is than the crowd is.
    sentence_stands_out: float
    check_tokens: float  # How well each token of the check is matched by one of the lead's.
    other_year: float


class Crowd:
    """One subject against one shelf."""

    def __init__(self, subject: LookupText, shelf: Shelf, encoder: Encoder | None) -> None:
        self.subject, self.shelf, self.encoder = subject, shelf, encoder
        self.scores = shelf.index.bm25(subject.terms, shelf.index.weights(subject.terms) * subject.emphasis)
        self.places = best(self.scores, CROWD)
        self.length = Length(log1p(len(subject.terms)))
        self.level = log(self.scores[self.places[CROWD - 1 :]].sum() + 0.1)
        if self._is_thin:
            self.level = max(self.level, shipped()["usual_level"].score(self.length))

    def cosine(self, vector: Floats) -> float:
        """With the nearer part of the crowd. The very nearest may be copies of one check."""
        nearer = np.sort(self._vectors @ vector)[::-1][3:10]
        found = float(nearer.mean()) if len(nearer) else 0.0
        is_thin = self._is_thin or len(self._vectors) < CROWD / 2
        return max(found, shipped()["usual_cosine"].score(self.length)) if is_thin else found

    @property
    def _is_thin(self) -> bool:
        return self.shelf.index.size < FEWEST_FOR_A_CROWD

    @cached_property
    def _vectors(self) -> Floats:
        return self.shelf.vectors(self.places)


class CandidateCheck:
    """One subject against one check."""

    def __init__(self, crowd: Crowd, place: int) -> None:
        self.crowd, self._place, self.subject = crowd, place, crowd.subject
        self.check = crowd.shelf.check(place)
        self._terms = set(terms(self.check.text))
        self.claim = stated(self.check.claim)
        self._weights = crowd.shelf.index.weigh(self._terms | self.subject.headline_terms)

    def weight(self, terms: Iterable[int]) -> float:
        return sum(self._weights[term] for term in terms)

    def share(self, terms: set[int], found_in: Collection[int]) -> float:
        return self.weight(terms.intersection(found_in)) / (self.weight(terms) + 1e-6)

    @cached_property
    def wording(self) -> WordOverlap:
        subject, crowd = self.subject, self.crowd
        return WordOverlap(
            stands_out=log(crowd.scores[self._place] + 0.1) - crowd.level,
            title_in_text=self.share(stated(self.check.title or self.check.claim), subject.term_set),
            shared_with_lead=log1p(self.weight(self._terms & subject.lead_terms)),
            headline_in_check=self.share(subject.headline_terms, self._terms),
            length=crowd.length.length,
        )

    @cached_property
    def sentences(self) -> list[str]:
        """The two that are most like the check in their words, and the first."""
        self._weights |= self.crowd.shelf.index.weigh(chain.from_iterable(self.subject.sentences.values()))

        def likeness(sentence: str) -> float:
            own = set(self.subject.sentences[sentence])
            return self.weight(own & self._terms) ** 2 / (self.weight(own) + self.weight(self._terms) + 1e-6)

        every = list(self.subject.sentences)
        return list(dict.fromkeys(sorted(every, key=likeness, reverse=True)[:2] + every[:1]))

    @cached_property
    def is_readable(self) -> bool:
        return self.subject.english and reads_as_english(self.check.text)

    @property
    def _encoder(self) -> Encoder:
        assert self.crowd.encoder, "the signals of meaning need it"
        return self.crowd.encoder

    @cached_property
    def sentence(self) -> str:
        """The nearest in meaning."""
        encode = self._encoder.encode
        whole = encode(self.check.text).vector
        return max(self.sentences, key=lambda text: float(encode(as_prose(text)).vector @ whole))

    @cached_property
    def meaning(self) -> Meaning:
        encoder, sentence = self._encoder, self.sentence
        whole, claim = encoder.encode(self.check.text), encoder.encode(self.check.claim).vector
        lead, near = encoder.encode(self.subject.lead), encoder.encode(as_prose(sentence)).vector
        return Meaning(
            claim_cosine=float(max(near @ claim, lead.vector @ claim)),
            lead_stands_out=float(lead.vector @ whole.vector) - self.crowd.cosine(lead.vector),
            sentence_stands_out=float(near @ whole.vector) - self.crowd.cosine(near),
            check_tokens=float((lead.tokens @ whole.tokens.T).max(axis=0) @ whole.weights),
            other_year=of_other_years(self.subject.lead, self.check.text),
        )

    @cached_property
    def difference(self) -> Difference:
        check, subject, sentence = self.check, self.subject, as_prose(self.sentence)
        return difference(check.claim, check.text, sentence, subject.lead, subject.term_set, self._encoder)

    def says_otherwise(self, sentence: str) -> bool:
        """The sentence puts another year, figure or word in the place of the claim's."""
        claim, shared = self.check.claim, self._terms & self.subject.term_set
        encoder = self.crowd.encoder if self.is_readable else None
        return contradicts(claim, sentence, self.subject.text) or swaps_a_word(
            claim, as_prose(sentence), shared, self._weights, encoder
        )

    def has_the_very_words(self, sentence: str) -> bool:
        """The sentence is the claim, give or take a few words. This holds in any language."""
        own = stated(as_prose(sentence))
        less, more = sorted((self.share(self.claim, own), self.share(own, self.claim)))
        shared = self.weight(own & self.claim)
        if more >= 0.95:  # One is a part of the other, so no word is swapped for another.
            return shared >= 1 and less >= (0.6 if self.claim <= own else 0.75)
        return shared >= 6 and less >= 0.8

    def is_quoted_in(self, ordered: list[int]) -> bool:
        """A specific claim, nearly word for word, counts even in an article about something else."""
        pairs = set(pairwise(terms(self.check.claim)))
        return (
            self.weight(self.claim) >= 2.5
            and self.share(self.claim, ordered) >= 0.9
            and len(pairs.intersection(pairwise(ordered))) >= 0.8 * len(pairs)
        )
