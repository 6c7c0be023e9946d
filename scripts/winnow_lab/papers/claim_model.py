"""Aslam et al.'s model: a bundle for the statement, which also carries the arrays that read the speaker."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from winnow.errors import WinnowError
from winnow.model.arrays import Array
from winnow.model.bundle import Bundle
from winnow.model.scorers.graph import Graph
from winnow.model.scorers.linear import Linear
from winnow_lab.evaluation.scoring import score
from winnow_lab.example import Example
from winnow_lab.papers.run import Run
from winnow_lab.papers.speakers import Credit, attributes
from winnow_lab.training.fitting import learn
from winnow_lab.training.jobs import Jobs
from winnow_lab.training.recipe import Method
from winnow_lab.training.trainer import Training

STATEMENT, SPEAKER, BOTH = "statement", "speaker", "both"
DENSE = Method(
    algorithm="dense_network", params={"epochs": 150, "batch": 128, "patience": 150}, balance="classes"
)
JOINER = Method(algorithm="logistic", balance="classes")


@dataclass(frozen=True)
class ClaimModel:
    bundle: Bundle

    @staticmethod
    def load(folder: Path) -> ClaimModel:
        bundle = Bundle.load(folder)
        if not {"claims/scale", f"claims/{SPEAKER}", f"claims/{BOTH}"} <= bundle.parts.keys():
            raise WinnowError(
                "model-missing",
                f"{folder} has no model of speakers. Name a folder that `reproduce aslam --out` wrote.",
            )
        return ClaimModel(bundle)

    def scores(self, claims: Sequence[Example], jobs: Jobs) -> dict[str, Array]:
        manifest, parts = self.bundle.manifest, self.bundle.parts
        statement = score(self.bundle, [claim.article for claim in claims], jobs).learners[:, 0]
        rows = attributes(claims, manifest.provenance["credit"]) / parts["claims/scale"]["highest"]
        speaker = Graph(parts[f"claims/{SPEAKER}"]).scores(rows)
        both = Linear(parts[f"claims/{BOTH}"]).scores(np.hstack([statement, speaker]))
        return {STATEMENT: statement, SPEAKER: speaker, BOTH: both}


def add_speakers(run: Run, training: Training, credit: Credit) -> tuple[ClaimModel, dict[str, Array]]:
    """The whole model, and its out-of-fold scores on the folds of the statement's network."""
    rows, corpus = attributes(training.examples, credit), training.corpus
    highest = rows.max(axis=0).clip(1)
    speaker = learn(run.sized(DENSE), rows / highest, corpus, run.seed, run.jobs, "the dense network")
    statement = training.learners[STATEMENT]
    both = learn(JOINER, np.hstack([statement, speaker.out_of_fold]), corpus, run.seed, run.jobs, "both")
    manifest = training.bundle.manifest
    bundle = Bundle(
        manifest.model_copy(update={"provenance": manifest.provenance | {"credit": credit}}),
        {
            **training.bundle.parts,
            "claims/scale": {"highest": highest},
            f"claims/{SPEAKER}": speaker.arrays,
            f"claims/{BOTH}": both.arrays,
        },
    )
    return ClaimModel(bundle), {STATEMENT: statement, SPEAKER: speaker.out_of_fold, BOTH: both.out_of_fold}
