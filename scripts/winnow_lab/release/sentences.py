"""Fits a `SentenceModel`."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array, hstack
from sklearn.linear_model import LogisticRegression

from winnow.model.arrays import Array
from winnow.model.sentences import LENGTH_POWER, SLOTS, SentenceModel, terms
from winnow.text.document import Document

FEWEST_DOCUMENTS = 3  # that use a term
MARK_SCALE = 0.5  # Marks are far commoner than terms, so they are penalised more.


def fit(documents: Sequence[Document], labels: Array, *, in_context: bool, c: float) -> SentenceModel:
    """`labels` has an entry for each sentence of each document. `c` is the inverse of the penalty."""
    lengths = np.concatenate([np.diff(document.bounds) for document in documents])
    each_terms = [terms(document, in_context) for document in documents]
    uses = np.bincount(np.concatenate([np.unique(each) for each in each_terms]), minlength=SLOTS)
    common = uses >= FEWEST_DOCUMENTS

    keys = np.hstack(each_terms)
    sentences = np.tile(np.arange(len(lengths), dtype=np.int32).repeat(lengths), len(keys))
    places = (sentences, keys.ravel().astype(np.int32))
    term_counts = csr_array((np.ones(keys.size), places), (len(lengths), SLOTS))[:, common]
    mark_counts = np.vstack(
        [np.add.reduceat(document.marks, document.bounds[:-1], dtype=np.int16) for document in documents]
    )
    counts = hstack([term_counts, csr_array(mark_counts * MARK_SCALE)])
    rows = hstack([counts.multiply(lengths[:, None] ** -LENGTH_POWER), csr_array(np.log(lengths)[:, None])])

    regression = LogisticRegression(alpha=1 / c, solver="newton-cg", tol=1e-6).fit(rows.tocsr(), labels)
    term_weights = np.zeros(SLOTS, np.float32)
    term_weights[common], mark_weights, per_length = np.split(regression.coef_[0], [common.sum(), -1])
    return SentenceModel(
        in_context,
        term_weights,
        (mark_weights * MARK_SCALE).astype(np.float32),
        float(per_length[0]),
        float(regression.intercept_[0]),
    )
