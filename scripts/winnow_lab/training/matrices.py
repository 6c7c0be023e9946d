"""From measured articles to the rows that learners are fitted on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, hstack, vstack

from winnow.model.arrays import Array
from winnow.model.inputs import Input
from winnow_lab.training import topics, word_vectors  # noqa: F401  (they register their inputs)
from winnow_lab.training.inputs import BATCH, FittedInput, encode, fit_input
from winnow_lab.training.jobs import Jobs
from winnow_lab.training.material import TrainingMaterial
from winnow_lab.training.measuring import Measured

MOST_FOR_INPUTS = 25_000  # So many articles are enough to choose terms and scales; learners get them all.


@dataclass(frozen=True)
class Matrices:
    inputs: dict[str, FittedInput]
    news: Sequence[Measured]
    jobs: Jobs

    @staticmethod
    def fit(specs: Mapping[str, Input], material: TrainingMaterial, seed: int, jobs: Jobs) -> Matrices:
        news = material.measured_news
        sample = np.sort(np.random.default_rng(seed).permutation(len(news))[:MOST_FOR_INPUTS])
        calls = [
            (spec, [news[row].inputs[name] for row in sample], material.corpus.groups[sample])
            for name, spec in specs.items()
        ]
        return Matrices(
            dict(zip(specs, jobs.map(_fit_input, calls, "Choosing terms"), strict=True)), news, jobs
        )

    def rows(self, names: Sequence[str], more: Sequence[Measured]) -> csr_array:
        """Those inputs side by side, for the news and then for `more`.

        They are made for one learner at a time, as a large corpus's matrices don't fit in memory together.
        """
        blocks = [self._block(name, more) for name in names]
        return hstack(blocks, format="csr") if len(blocks) > 1 else blocks[0]

    def _block(self, name: str, more: Sequence[Measured]) -> csr_array:
        fitted = self.inputs[name]
        has_all_news = fitted.rows.shape[0] == len(self.news)
        done, waiting = ([fitted.rows], more) if has_all_news else ([], [*self.news, *more])
        if not waiting:
            return fitted.rows
        batches = (waiting[start : start + BATCH] for start in range(0, len(waiting), BATCH))
        calls = [
            (fitted.spec, fitted.arrays, [fitted.narrowed(each.inputs[name]) for each in batch])
            for batch in batches
        ]
        return vstack([*done, *self.jobs.map(encode, calls, f"Encoding {name}")], "csr")


def _fit_input(spec: object, measurements: Sequence[Array], groups: Array) -> FittedInput:
    return fit_input(spec, measurements, groups)  # A plain function, which joblib can remember and send.
