"""Reads each article once, for everything that training needs of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from winnow.article import Article
from winnow.gates.language import is_english
from winnow.model.arrays import Array
from winnow.model.inputs import Input
from winnow.text.document import analyse
from winnow_lab.training.jobs import Jobs

BATCH = 500


@dataclass(frozen=True, slots=True)
class Measured:
    words: int
    english: bool
    inputs: dict[str, Array]


def measure(
    articles: Sequence[Article], inputs: Mapping[str, Input], clean: bool, jobs: Jobs
) -> list[Measured]:
    batches = [(articles[start : start + BATCH], inputs, clean) for start in range(0, len(articles), BATCH)]
    return list(chain.from_iterable(jobs.map(_measure_batch, batches, "Reading articles")))


def _measure_batch(articles: Sequence[Article], inputs: Mapping[str, Input], clean: bool) -> list[Measured]:
    measured = []
    for article in articles:
        document = analyse(article, clean=clean)
        measurements = {name: spec.measure(document) for name, spec in inputs.items()}
        measured.append(Measured(document.words, is_english(article.text), measurements))
    return measured
