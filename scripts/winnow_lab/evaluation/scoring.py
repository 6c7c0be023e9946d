"""A bundle's probabilities and verdicts for many articles, without the cost of explaining them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from winnow.article import Article
from winnow.gates import judged_part, unsuitable
from winnow.model.arrays import Array, Arrays, softmax
from winnow.model.manifest import SKIPPED, Manifest
from winnow.model.stack import Stack
from winnow.model.verdict import judge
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
    articles = [judged_part(manifest.gates, article) for article in articles]
    documents = [analyse(article, clean=manifest.clean) for article in articles]
    scores = stack.score([stack.encode(stack.measure(document)) for document in documents])
    probabilities = softmax(scores.final)
    verdicts, reasons = [], []
    for article, document, each, not_news in zip(
        articles, documents, probabilities, scores.not_news, strict=True
    ):
        verdict, cause = judge(manifest, dict(zip(manifest.classes, each, strict=True)), document, not_news)
        reason = unsuitable(manifest.gates, article.text) or (cause if verdict == SKIPPED else None)
        verdicts.append(SKIPPED if reason else verdict)
        reasons.append(reason or "")
    return probabilities, np.array(verdicts), np.array(reasons), np.stack(scores.learners, axis=1)
