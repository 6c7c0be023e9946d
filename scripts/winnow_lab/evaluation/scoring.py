"""A bundle's probabilities and verdicts for many articles, without the cost of explaining them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from winnow.article import Article
from winnow.judging import judge
from winnow.model.arrays import Array, Arrays
from winnow.model.manifest import Manifest
from winnow.model.stack import Stack
from winnow.page import Page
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
    judgements = judge(Stack(manifest, parts), [Page(article) for article in articles], score_skipped=True)
    scorings = [each.scoring for each in judgements if each.scoring]
    return (
        np.array([list(scoring.probabilities.values()) for scoring in scorings]),
        np.array([each.verdict for each in judgements]),
        np.array([(each.gate and each.gate.reason) or "" for each in judgements]),
        np.array([scoring.learners for scoring in scorings]),
    )
