"""How much each part of an article moved the score."""

from dataclasses import dataclass

from winnow.model.arrays import Array
from winnow.model.inputs.linguistic import Linguistic
from winnow.model.manifest import Manifest

WORD_CHOICE = "word_choice"


@dataclass(frozen=True)
class Attribution:
    exact: bool
    groups: dict[str, float]
    features: dict[str, float]  # in the order of `features_of`
    tokens: Array


def features_of(manifest: Manifest) -> list[str]:
    linguistic = [spec for spec in manifest.inputs.values() if isinstance(spec, Linguistic)]
    return list(dict.fromkeys(feature for spec in linguistic for feature in spec.features))
