"""Which checks are nearest to a claim that someone typed, posted or selected.

BM25 and MiniLM pick a few candidates, and a linear model orders them by a closer comparison.
"""

from typing import NamedTuple

import numpy as np

from winnow_evidence.factchecks.matching.encoder import Encoder
from winnow_evidence.factchecks.matching.index import Floats, best
from winnow_evidence.factchecks.matching.language import reads_as_english
from winnow_evidence.factchecks.matching.shelves import Mask, Shelf
from winnow_evidence.factchecks.matching.weights import shipped
from winnow_evidence.factchecks.matching.words import of_other_years, terms

CANDIDATES = 20
RELATED_COSINE, RELATED_SHARE = 0.45, 0.4


class Closeness(NamedTuple):
    words: float  # BM25, as a share of the best check's.
    meaning: float  # Cosine with the claim and title together.
    claim_meaning: float
    query_tokens: float  # How well each token of the query is matched by one of the check's.
    check_tokens: float
    check_words: float  # The share of the check's words that the query has.
    other_year: float


class Near(NamedTuple):
    place: int
    score: float
    related: bool  # On the same subject.


def nearest(query: str, shelf: Shelf, admitted: Mask, encoder: Encoder | None) -> list[Near]:
    """The nearest first, however distant. Without the encoder, only checks that share a word."""
    found = []
    if encoder:
        for place, signals in closeness(query, shelf, admitted, encoder).items():
            related = signals.meaning >= RELATED_COSINE and reads_as_english(shelf.check(place).text)
            found.append(Near(place, shipped()["ranking"].score(signals), related))
    else:
        bm25, weights = _bm25(query, shelf) * admitted, shelf.index.weigh(terms(query))
        for place in best(bm25, min(CANDIDATES, int(np.count_nonzero(bm25)))).tolist():
            shared = sum(weights.get(term, 0) for term in set(terms(shelf.check(place).text)))
            share = shared / sum(weights.values())
            found.append(Near(place, share * bm25[place], share >= RELATED_SHARE))
    return sorted(found, key=lambda near: -near.score)


def closeness(query: str, shelf: Shelf, admitted: Mask, encoder: Encoder) -> dict[int, Closeness]:
    asked, words = encoder.encode(query), set(terms(query))
    bm25 = _bm25(query, shelf)
    nearness = np.where(admitted, shelf.cosines(asked.vector) + 0.5 * bm25, -np.inf)
    found = {}
    for place in best(nearness, min(CANDIDATES, int(admitted.sum()))).tolist():
        check = shelf.check(place)
        whole = encoder.encode(check.text)
        pairs, weights = asked.tokens @ whole.tokens.T, shelf.index.weigh(terms(check.text))
        found[place] = Closeness(
            words=float(bm25[place]),
            meaning=float(whole.vector @ asked.vector),
            claim_meaning=float(encoder.encode(check.claim).vector @ asked.vector),
            query_tokens=float(pairs.max(axis=1) @ asked.weights),
            check_tokens=float(pairs.max(axis=0) @ whole.weights),
            check_words=sum(weights.get(term, 0) for term in words) / (sum(weights.values()) + 1e-6),
            other_year=of_other_years(query, check.text),
        )
    return found


def _bm25(query: str, shelf: Shelf) -> Floats:
    words = np.unique(np.array(terms(query), np.uint32))
    scores = shelf.index.bm25(words, shelf.index.weights(words))
    return scores / max(float(scores.max()), 1e-6)
