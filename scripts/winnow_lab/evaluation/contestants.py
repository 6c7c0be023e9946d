"""The systems that one evaluation sets side by side."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from winnow.errors import WinnowError
from winnow.model.bundle import Bundle
from winnow_lab.datasets.dataset import Dataset, place_of
from winnow_lab.evaluation.familiar import from_known_publishers, with_known_texts
from winnow_lab.evaluation.outsider import read_predictions
from winnow_lab.evaluation.predictions import Predictions
from winnow_lab.evaluation.scoring import score
from winnow_lab.example import Example
from winnow_lab.training.jobs import Jobs


@dataclass(frozen=True)
class Contestant:
    predictions: Predictions
    name: str
    source: str  # the folder or the file, as reports call it
    from_training_publishers: int | None = None
    seen_in_training: int | None = None

    def description(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "bundle": self.source,
            "classes": self.predictions.classes,
            "from_training_publishers": self.from_training_publishers,
            "seen_in_training": self.seen_in_training,
        }


def of_bundle(bundle: Bundle, source: str, examples: Sequence[Example], jobs: Jobs) -> Contestant:
    scored = score(bundle, [example.article for example in examples], jobs)
    labels = np.array([example.label for example in examples])
    return Contestant(
        Predictions(scored.classes, labels, scored.probabilities, scored.verdicts),
        bundle.manifest.name,
        source,
        from_known_publishers(bundle, examples),
        with_known_texts(bundle, examples),
    )


def of_file(path: Path, dataset: Dataset, meanings: Mapping[str, str]) -> Contestant:
    """Skips the data's rows whose label the other system does not know."""
    predictions = read_predictions(path, dataset.examples, meanings)
    classes = ", ".join(predictions.classes)
    known = np.isin(predictions.labels, predictions.classes)
    if not known.any():
        raise WinnowError("no-data", f"{path} tells {classes} apart, and the data has none of those labels.")
    for row in (~known).nonzero()[0].tolist():
        dataset.skip(f"a label other than the predictions' {classes}", place_of(dataset.examples[row]))
    dataset.examples = [dataset.examples[row] for row in known.nonzero()[0].tolist()]
    return Contestant(predictions.rows(known), path.name, path.name)
