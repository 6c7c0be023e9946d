"""Whether a headline is about the same topics as its text, by latent Dirichlet allocation."""

from typing import Literal

import numpy as np
import scipy
from pydantic import Field

from winnow.model.arrays import Array, Arrays
from winnow.model.inputs.wording import TokenChoice
from winnow.model.vectors import Vector
from winnow.text.document import Document
from winnow.text.keys import look_up

STEPS = 15


class Topics(TokenChoice):
    """Arrays: `vocabulary` (sorted keys), and `topics` with a row for each of those words."""

    kind: Literal["topics"] = "topics"
    topics: int = Field(10, ge=2)
    max_terms: int = Field(5000, ge=1)

    def measure(self, document: Document) -> Array:
        """The tokens' keys, above whether each is in the headline."""
        return np.array([super().measure(document), document.headline[self.select(document)]])

    def encode(self, measurement: Array, arrays: Arrays) -> Vector:
        """One value: the cosine between the topic mixes of headline and text, or 0 if either has none."""
        found, places = look_up(arrays["vocabulary"], measurement[0])
        in_headline = measurement[1][found] > 0
        headline, body = (mix(places[part], arrays["topics"]) for part in (in_headline, ~in_headline))
        lengths = np.linalg.norm(headline) * np.linalg.norm(body)
        return Vector.dense(np.array([headline @ body / (lengths or 1)]))


def mix(places: Array, topics: Array) -> Array:
    """How many of the words each topic accounts for, by variational inference."""
    distinct, counts = np.unique(places, return_counts=True)
    likelihoods, prior = topics[distinct].astype(float), 1 / topics.shape[1]
    shares: Array = np.ones(topics.shape[1])
    for _ in range(STEPS):
        weights = np.exp(scipy.special.digamma(shares + prior))
        shares = weights * (counts / (likelihoods @ weights + 1e-100) @ likelihoods)
    return shares
