"""The one contract of every learner at run time."""

from abc import ABC, abstractmethod
from typing import ClassVar

from scipy.sparse import csr_array

from winnow.model.parts import Array, Arrays


class Scorer(ABC):
    """A fitted learner, wholly described by its `kind` and its arrays."""

    kind: ClassVar[str]

    def __init__(self, arrays: Arrays) -> None:
        self.arrays = arrays

    @abstractmethod
    def scores(self, rows: csr_array | Array) -> Array:
        """A column for each class, on a scale like log-probabilities. Only a meta-learner gets dense rows."""
