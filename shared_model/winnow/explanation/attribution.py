"""How much each part of an article moved the score."""

from dataclasses import dataclass

from winnow.model.arrays import Array
from winnow.model.vectors import Vector
from winnow.text.document import Document

WORD_CHOICE = "word_choice"


@dataclass(frozen=True)
class Reading:
    """One document's way through the stack."""

    document: Document
    measurements: dict[str, Array]
    rows: dict[str, Vector]
    contrast: Array  # +1 for one class and -1 for another: the final scores times this are the log-odds
    score: float


@dataclass(frozen=True)
class Attribution:
    exact: bool
    groups: dict[str, float]
    features: dict[str, float]
    tokens: Array
