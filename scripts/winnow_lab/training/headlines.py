"""A missing headline says how an article was collected, not what it is."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from winnow.article import Article
from winnow.model.arrays import Array

LEAST_UNTITLED = 0.05  # Pasted text often has no headline, so the model must have seen some without.


def even_headlines(articles: Sequence[Article], labels: Array, seed: int) -> list[Article]:
    """The articles, with headlines taken from some at random until every class lacks the same share."""
    untitled = np.bincount(labels, [not article.title for article in articles]) / np.bincount(labels)
    wanted = max(untitled.max(), LEAST_UNTITLED)
    chance = (wanted - untitled) / np.maximum(1 - untitled, 1e-9)
    hidden = np.random.default_rng(seed).random(len(labels)) < chance[labels]
    return [
        replace(article, title="") if hide else article
        for article, hide in zip(articles, hidden, strict=True)
    ]
