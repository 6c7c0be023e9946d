"""How much each part of an article moved the score."""

from dataclasses import dataclass

from winnow.model.arrays import Array

WORD_CHOICE = "word_choice"


@dataclass(frozen=True)
class Attribution:
    exact: bool
    groups: dict[str, float]
    features: dict[str, float]
    tokens: Array
