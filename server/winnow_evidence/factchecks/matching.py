"""Whether a page repeats a checked claim. Most pages repeat none, so being nearest is not enough."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from winnow.article import Article
from winnow.text.document import analyse
from winnow_evidence.factchecks.encoder import Encoder
from winnow_evidence.factchecks.factcheck import FactCheck
from winnow_evidence.factchecks.index import Index, best
from winnow_evidence.factchecks.words import terms, without_markup

FEWEST_WORDS = 5  # Anything shorter is a caption, a byline or a button.
LONGEST = 1_000
OPENING = 4  # The headline and first sentences are always compared by meaning,
COMPARED = 12  # and so are the others that share the most words with some check, up to this many in all.
LEAD = 6
CANDIDATES = 8
USUAL_RUNNER_UP = 0.75


class Signs(NamedTuple):
    margin: float  # How far the check stands out from the runner-up, the last of the candidates.
    topic: float  # Cosine with the page's lead.
    passage_words: float  # The share of the passage's words that the check has.
    page_words: float  # The weight of the check's words that the page has anywhere.


# Fitted on articles that fact-checkers cite, against ordinary news, as tests/quality/test_factchecks.py does.
WEIGHTS = Signs(9.7, 9.4, 5.1, 2.15)
THRESHOLD = 14.5


class Candidate(NamedTuple):
    check: FactCheck
    passage: str
    signs: Signs
    verbatim: bool


def passages_of(article: Article) -> list[str]:
    """The headline, whole, then the sentences as they stand."""
    sentences = (text for text in analyse(article).sentences() if len(text.split()) >= FEWEST_WORDS)
    found = [article.title.strip(), *(text for text in sentences if text not in article.title)]
    return list(dict.fromkeys(text[:LONGEST] for text in found if text))


def candidates(
    passages: list[str], index: Index, encoder: Encoder, fetch: Callable[[int], FactCheck]
) -> list[Candidate]:
    if not passages:
        return []
    texts = list(map(without_markup, passages))
    words = [set(terms(text)) for text in texts]
    all_words = set[int]().union(*words)
    chosen = _most_promising(words, index)
    vectors = [encoder.encode(text).vector for text in [" ".join(texts[:LEAD]), *(texts[n] for n in chosen)]]
    cosines = index.cosines(vectors)
    shares = index.bm25([all_words, *(words[n] for n in chosen)]).toarray() / index.own_scores

    by_passage = cosines[1:] + 0.3 * shares[1:]
    nearness = by_passage.max(axis=0) + 0.5 * cosines[0] + 0.2 * shares[0]
    places = best(nearness, CANDIDATES)
    # A small collection has only distant runners-up, from which any check on the topic would stand out.
    runner_up = max(nearness[places[-1]] if len(places) == CANDIDATES else 0, USUAL_RUNNER_UP)
    found = []
    for place in places:
        check, row = fetch(place), by_passage[:, place].argmax()
        own, its_words = words[chosen[row]], set(terms(check.text))
        signs = Signs(
            margin=nearness[place] - runner_up,
            topic=cosines[0, place],
            passage_words=index.share(own, its_words),
            page_words=np.log1p(index.weight(its_words & all_words)),
        )
        found.append(Candidate(check, passages[chosen[row]], signs, _is_verbatim(check, own, index)))
    return found


def repeated(found: list[Candidate], *, english: bool) -> list[Candidate]:
    """The likeliest first. MiniLM reads only English, so elsewhere the very words must be there."""
    sure = [one for one in found if one.verbatim or (english and np.dot(one.signs, WEIGHTS) > THRESHOLD)]
    return sorted(sure, key=lambda one: -np.dot(one.signs, WEIGHTS))


def _most_promising(words: list[set[int]], index: Index) -> list[int]:
    promise = np.zeros(len(words), np.float32)
    for start in range(OPENING, len(words), 64):  # In blocks, so that a live blog takes no more memory.
        scores = index.bm25([index.distinctive(some) for some in words[start : start + 64]])
        scores.data *= scores.data / index.own_scores[scores.indices]
        filled = np.flatnonzero(np.diff(scores.indptr))  # SciPy's own `max` would sort each row first.
        promise[start + filled] = np.maximum.reduceat(scores.data, scores.indptr[filled])
    promise[:OPENING] = np.inf
    return list(best(promise, COMPARED))


def _is_verbatim(check: FactCheck, passage: set[int], index: Index) -> bool:
    """A specific claim, nearly word for word, counts even in an article about something else."""
    claim = set(terms(check.claim))
    return (
        index.weight(claim) >= 2 and index.share(claim, passage) >= 0.9 and index.share(passage, claim) >= 0.4
    )
