"""A bundle's probabilities and verdicts for many articles, without the cost of explaining them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from winnow.article import Article
from winnow.gates import NOT_AN_ARTICLE, reason_to_skip
from winnow.model.manifest import RELIABLE, SKIPPED, UNSURE, Manifest
from winnow.model.parts import Array, Arrays, softmax
from winnow.model.stack import Stack
from winnow.model.verdict import decide
from winnow.text.document import analyse
from winnow_lab.training.jobs import Jobs

BATCH = 250


@dataclass(frozen=True)
class Scored:
    """A row for each article. One that the gates skip has probabilities all the same."""

    classes: tuple[str, ...]
    probabilities: Array
    verdicts: Array  # as `winnow check` gives them
    reasons: Array  # why an article is skipped; otherwise empty
    learners: Array  # raw scores, by article, learner and class


def score(bundle: Stack, articles: Sequence[Article], jobs: Jobs | None = None) -> Scored:
    starts = range(0, len(articles), BATCH)
    calls = [(bundle.manifest, bundle.parts, articles[start : start + BATCH]) for start in starts]
    batches = (jobs or Jobs()).map(_score_batch, calls, "Scoring articles")
    return Scored(bundle.manifest.classes, *map(np.concatenate, zip(*batches, strict=True)))


def _score_batch(
    manifest: Manifest, parts: Mapping[str, Arrays], articles: Sequence[Article]
) -> tuple[Array, ...]:
    stack = Stack(manifest, parts)
    rows, reasons = [], []
    for article in articles:
        document = analyse(article, clean=manifest.clean)
        rows.append(stack.encode(stack.measure(document)))
        reasons.append(reason_to_skip(manifest.gates, article.text, document, is_article=True) or "")
    scores = stack.score(rows)
    probabilities = softmax(scores.final)
    verdicts = [
        decide(dict(zip(manifest.classes, each, strict=True)), manifest.thresholds) for each in probabilities
    ]
    if genre := manifest.gates.genre:
        for row, (news, other) in enumerate(stack.learner_scores(genre.learner, rows)):
            if other - news >= genre.skip:
                reasons[row] = reasons[row] or NOT_AN_ARTICLE
            elif other - news >= genre.withhold and verdicts[row] != RELIABLE:
                verdicts[row] = UNSURE
    gated = np.where(np.array(reasons) != "", SKIPPED, verdicts)
    return probabilities, gated, np.array(reasons), np.stack(scores.learners, axis=1)
