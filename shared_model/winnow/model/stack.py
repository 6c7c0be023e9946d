"""Base learners under a meta-learner."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from winnow.article import Article
from winnow.model.arrays import Array, Arrays, softmax
from winnow.model.manifest import Learner, Manifest
from winnow.model.scorers import SCORERS
from winnow.model.vectors import Vector, join
from winnow.text.document import Document, analyse

Vectors = Mapping[str, Vector]


@dataclass(frozen=True)
class Scores:
    """A row for each document, a column for each class."""

    learners: list[Array]
    final: Array
    not_news: Array  # one column: the genre learner's doubt, or zero without that learner


class Stack:
    """`parts` holds the arrays of `inputs/NAME`, `learners/NAME`, `votes/NAME` and `meta`."""

    def __init__(self, manifest: Manifest, parts: Mapping[str, Arrays]) -> None:
        self.manifest = manifest
        self.parts = parts
        genre = [manifest.scope.genre.learner] if manifest.scope.genre else []
        self.scorers = {
            learner.name: SCORERS[learner.scorer](parts[f"learners/{learner.name}"])
            for learner in (*manifest.learners, *genre)
        }
        self.meta = SCORERS[manifest.meta](parts["meta"])

    def analyse(self, article: Article) -> Document:
        return analyse(article, clean=self.manifest.clean, analysis=self.manifest.analysis)

    def measure(self, document: Document) -> dict[str, Array]:
        return {name: spec.measure(document) for name, spec in self.manifest.inputs.items()}

    def encode(self, measurements: Mapping[str, Array]) -> dict[str, Vector]:
        return {
            name: self.manifest.inputs[name].encode(measurement, self.parts[f"inputs/{name}"])
            for name, measurement in measurements.items()
        }

    def learner_scores(self, learner: Learner, documents: Sequence[Vectors]) -> Array:
        rows = [join([each[name] for name in learner.inputs]) for each in documents]
        return self.scorers[learner.name].scores_of(rows)

    def score(self, documents: Sequence[Vectors]) -> Scores:
        learners = [self.learner_scores(learner, documents) for learner in self.manifest.learners]
        not_news = np.zeros(len(documents))
        if genre := self.manifest.scope.genre:
            news, other = self.learner_scores(genre.learner, documents).T
            not_news = other - news
        # Row by row, so that no digit of a score depends on the other documents.
        final = np.vstack([self.meta.scores(row[None]) for row in np.hstack(learners)])
        return Scores(learners, final, not_news)

    def score_article(self, article: Article) -> Scores:
        return self.score([self.encode(self.measure(self.analyse(article)))])

    def votes(self, learners: Sequence[Array]) -> Array:
        """Each learner's raw scores for one document as probabilities, calibrated out of fold."""
        weights, biases = self._calibration
        return softmax((np.array(learners)[:, None] @ weights)[:, 0] + biases)

    @cached_property
    def _calibration(self) -> tuple[Array, Array]:
        votes = [self.parts[f"votes/{learner.name}"] for learner in self.manifest.learners]
        return np.array([vote["weights"] for vote in votes]), np.array([vote["bias"] for vote in votes])
