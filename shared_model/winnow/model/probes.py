"""Invented articles whose raw scores a bundle stores, to show that it is still read as was meant."""

import tomllib
from pathlib import Path

import numpy as np

from winnow.article import Article
from winnow.model.manifest import Probe
from winnow.model.stack import Stack

TOLERANCE = 0.001  # Sums of 32-bit numbers differ a little between machines.


def probe_articles() -> list[Article]:
    texts = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return [Article(**each) for each in texts["probes"]]


def probe(stack: Stack, article: Article) -> Probe:
    scores = stack.score_article(article)
    return Probe(
        title=article.title,
        text=article.text,
        scores=scores.final[0].tolist(),
        learners=np.hstack(scores.learners)[0].tolist(),
    )


def agree(stored: Probe, fresh: Probe) -> bool:
    same_learners = not stored.learners or _close(stored.learners, fresh.learners)
    return same_learners and _close(stored.scores, fresh.scores)


def _close(first: tuple[float, ...], second: tuple[float, ...]) -> bool:
    return len(first) == len(second) and np.allclose(first, second, rtol=TOLERANCE, atol=TOLERANCE)
