"""Fits the topics of a corpus."""

from collections.abc import Sequence

import numpy as np
from sklearn.decomposition import LatentDirichletAllocation

from winnow.model.arrays import Array
from winnow.model.inputs.terms import Terms
from winnow.model.inputs.topics import Topics
from winnow_lab.training.inputs import FittedInput, encode, fit_input, most_used

READINGS = 20_000  # Online LDA settles after about so many documents, whether new or seen before.
MAX_PASSES = 10


@fit_input.register
def _topics(spec: Topics, measurements: Sequence[Array], groups: Array) -> FittedInput:
    arrays = {"vocabulary": most_used(lambda row: measurements[row][0], groups, 2, spec.max_terms)}
    sample = np.random.default_rng(0).permutation(len(measurements))[:READINGS].tolist()
    counting = Terms.model_validate({"weighting": "tf"})
    counts = encode(counting, arrays, [measurements[row][0] for row in sample])
    passes = min(READINGS // len(sample), MAX_PASSES)
    model = LatentDirichletAllocation(spec.topics, learning_method="online", max_iter=passes, random_state=0)
    arrays["topics"] = np.ascontiguousarray(model.fit(counts).exp_dirichlet_component_.T, np.float32)
    return FittedInput(spec, arrays, encode(spec, arrays, measurements))
