"""Winnow as scikit-learn estimators."""

from winnow_lab.estimators.classifier import WinnowClassifier
from winnow_lab.estimators.transformer import LinguisticFeatures

__all__ = ["LinguisticFeatures", "WinnowClassifier"]
