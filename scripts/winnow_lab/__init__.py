"""Training, evaluation, the `winnow-lab` command, and Winnow's estimators for scikit-learn."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from winnow_lab.estimators import LinguisticFeatures, WinnowClassifier

__all__ = ["LinguisticFeatures", "WinnowClassifier"]


def __getattr__(name: str) -> object:
    """scikit-learn takes a second to import, which `winnow-lab --help` should not wait for."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.estimators"), name)
