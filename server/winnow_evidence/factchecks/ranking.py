"""Which checks are nearest to a claim that someone typed, posted or selected.

BM25 and MiniLM pick a few candidates, and a linear model orders them by a closer comparison.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from winnow_evidence.factchecks.encoder import Encoder
from winnow_evidence.factchecks.factcheck import FactCheck
from winnow_evidence.factchecks.index import Index, best
from winnow_evidence.factchecks.words import terms

CANDIDATES = 20
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")


class Closeness(NamedTuple):
    words: float  # BM25, as a share of the best check's.
    meaning: float  # Cosine with the claim and title together.
    claim_meaning: float
    query_tokens: float  # How well each token of the query is matched by one of the check's.
    check_tokens: float
    check_words: float  # The share of the check's words that the query has.
    other_year: float


# Fitted on the train and dev sets of CLEF 2020, as tests/quality/test_factchecks.py does again.
WEIGHTS = Closeness(5.8, 1.9, 8.6, 15.6, 11.1, -5.9, -1.2)


def candidates(
    query: str, index: Index, encoder: Encoder, fetch: Callable[[int], FactCheck]
) -> list[tuple[FactCheck, Closeness]]:
    asked, words, years = encoder.encode(query), set(terms(query)), set(_YEAR.findall(query))
    bm25 = index.bm25([words]).toarray()[0]
    bm25 /= max(bm25.max(), 1e-6)
    cosines = index.cosines([asked.vector])[0]
    found = []
    for place in best(cosines + 0.5 * bm25, CANDIDATES):
        check = fetch(place)
        whole = encoder.encode(check.text)
        claim = whole if check.text == check.claim else encoder.encode(check.claim)
        pairs = asked.tokens @ whole.tokens.T
        its_years = set(_YEAR.findall(check.text))
        closeness = Closeness(
            words=bm25[place],
            meaning=cosines[place],
            claim_meaning=float(claim.vector @ asked.vector),
            query_tokens=pairs.max(axis=1) @ asked.weights,
            check_tokens=pairs.max(axis=0) @ whole.weights,
            check_words=index.share(set(terms(check.text)), words),
            other_year=bool(years and its_years and not years & its_years),
        )
        found.append((check, closeness))
    return found


def ranked(found: list[tuple[FactCheck, Closeness]]) -> list[tuple[FactCheck, Closeness]]:
    return sorted(found, key=lambda pair: -np.dot(pair[1], WEIGHTS))
