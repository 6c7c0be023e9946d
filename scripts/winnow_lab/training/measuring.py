"""Reads each article once, for everything that training needs of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from winnow.article import Article
from winnow.gates.language import is_english
from winnow.model.arrays import Array
from winnow.model.inputs import Input
from winnow.text.analyses import LATEST
from winnow.text.document import analyse
from winnow_lab.training.jobs import Jobs

BATCH = 500


@dataclass(frozen=True, slots=True)
class Measured:
    words: int
    english: bool
    inputs: dict[str, Array]


def measure(
    articles: Sequence[Article],
    inputs: Mapping[str, Input],
    jobs: Jobs,
    *,
    clean: bool = True,
    analysis: str = LATEST,
) -> list[Measured]:
    starts = range(0, len(articles), BATCH)
    batches = [(articles[start : start + BATCH], inputs, clean, analysis) for start in starts]
    return list(chain.from_iterable(jobs.map(_measure_batch, batches, "Reading articles")))


def _measure_batch(
    articles: Sequence[Article], inputs: Mapping[str, Input], clean: bool, analysis: str
) -> list[Measured]:
    measured = []
    for article in articles:
        document = analyse(article, clean=clean, analysis=analysis)
        measurements = {name: spec.measure(document) for name, spec in inputs.items()}
        measured.append(Measured(document.words, is_english(article.text), measurements))
    return measured
