"""What a bundle still tells of the articles that it learned from: how many of them used each term."""

from dataclasses import dataclass

import numpy as np

from winnow.model.arrays import Array
from winnow.model.bundle import Bundle

COMMONNESS = 4  # The power of a term's share of articles that best foretold how far held-out ones moved.


@dataclass(frozen=True)
class Background:
    """A row for each term."""

    reach: Array  # how much its weight matters to ordinary articles; they add up to 1
    spared: Array  # columns: the directions in which a correction must not move ordinary articles

    @staticmethod
    def of(bundle: Bundle, name: str) -> Background:
        idf = bundle.parts[f"inputs/{name}"]["idf"].astype(float)
        used_by = np.exp(1 - idf).clip(max=0.999)
        repeats = -np.log1p(-used_by) / used_by  # in an article that uses it, if terms fell at random
        mean = used_by * idf * (1 + np.log(repeats))
        energy = used_by * idf**2 / (used_by @ idf**2)  # a term's share of the squared values
        # Corrections are mostly mistakes, so fitting them freely would undo what the model knows.
        known = [
            energy[:, None] * np.diff(bundle.scorers[learner.name].arrays["weights"][: len(idf)])
            for learner in bundle.manifest.learners
            if learner.inputs[0] == name and learner.scorer == "linear"
        ]
        reach = energy * used_by**COMMONNESS
        return Background(reach / reach.sum(), np.column_stack([mean, *known]))

    def drift(self, weights: Array) -> float:
        """The typical weight of the commonest terms, which carry a correction into every other subject."""
        return float(np.sqrt(self.reach @ np.ptp(weights, axis=1) ** 2))
