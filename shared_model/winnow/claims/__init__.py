"""The sentences of an article that are most worth checking."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Annotated, TypedDict

import numpy as np
from pydantic import Field

from winnow.article import Article
from winnow.claims.prominence import prominence
from winnow.claims.routine import discounts
from winnow.claims.speakers import Speakers
from winnow.claims.standing import stands_alone
from winnow.gates.language import ENOUGH_FOR_LANGUAGE, is_english
from winnow.limits import MAX_ARTICLE_CHARS, refuse_above
from winnow.model.arrays import logistic
from winnow.model.sentences import SentenceModel
from winnow.text.document import Document, analyse

__all__ = ["SHOWN", "WEIGHTS", "Claim", "find_claims"]

WEIGHTS = Path(__file__).with_name("weights.npz")
SHOWN = 3
WORTH_CHECKING = 0.5
REPEAT = 0.6  # A sentence with this share of a better one's content words says the same.


class Claim(TypedDict):
    text: Annotated[str, Field(description="A sentence or the headline, exactly as it stands.")]
    score: Annotated[float, Field(description="How well worth checking it is, from 0 to 1. Not how false.")]
    speaker: Annotated[str | None, Field(description="Whom the article attributes it to.")]


def find_claims(
    article: Article, limit: int | None = SHOWN, *, model: SentenceModel | None = None
) -> list[Claim]:
    """The best first: up to `limit` that are worth checking and stand alone, or with None every sentence.

    A text that is not in English has none. `model` stands in for the shipped weights.
    """
    refuse_above(MAX_ARTICLE_CHARS, len(article.text), "The article", "characters")
    if len(article.text) >= ENOUGH_FOR_LANGUAGE and not is_english(article.text):
        return []
    document = analyse(article, clean=limit is not None)
    if not document.has("word").any():
        return []
    scores = logistic((model or _shipped()).log_odds(document) + prominence(document)) * discounts(document)
    ranked = np.argsort(-scores, kind="stable").tolist()
    speakers = Speakers(document)
    if limit is not None:
        worthy = (each for each in ranked if scores[each] >= WORTH_CHECKING)
        clear = (each for each in worthy if stands_alone(document, each, speakers))
        ranked = list(islice(_different(document, clear), limit))
    return [
        Claim(
            text=document.quote(*document.bounds[each : each + 2]),
            score=float(scores[each]),
            speaker=speakers.of(each),
        )
        for each in ranked
    ]


@cache
def _shipped() -> SentenceModel:
    return SentenceModel.load(WEIGHTS)


def _different(document: Document, sentences: Iterable[int]) -> Iterator[int]:
    """Without those that repeat an earlier one, as a first sentence repeats its headline."""
    content = document.has("word") & ~document.has("stop")
    earlier: list[set[int]] = []
    for sentence in sentences:
        span = slice(*document.bounds[sentence : sentence + 2])
        words = set(document.keys[span][content[span]].tolist())
        if all(len(words & other) < REPEAT * min(len(words), len(other)) for other in earlier):
            earlier.append(words)
            yield sentence
