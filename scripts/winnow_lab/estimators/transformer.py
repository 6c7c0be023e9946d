"""The linguistic features as a scikit-learn transformer."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils import Tags

from winnow.features import table
from winnow.model.arrays import Array
from winnow.text.document import analyse
from winnow_lab.estimators.samples import Samples, articles_in, reading_texts


class LinguisticFeatures(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """A row of features for each text, or for each row of a data frame with `text` and `title` columns.

    `features` names those wanted, if not all. `missing` stands for those of a missing headline.
    """

    def __init__(self, features: Sequence[str] | None = None, *, missing: float = 0.0) -> None:
        self.features = features
        self.missing = missing

    def fit(self, X: Samples, y: object = None) -> Self:
        """There is nothing to learn."""
        self.get_feature_names_out()
        return self

    def transform(self, X: Samples) -> Array:
        names = tuple(self.get_feature_names_out())
        values = np.array([table.measure(analyse(article), names) for article in articles_in(X)])
        return np.where(np.isnan(values), self.missing, values)

    def get_feature_names_out(self, input_features: object = None) -> Array:
        names = list(table.FEATURES if self.features is None else self.features)
        if unknown := [name for name in names if name not in table.FEATURES]:
            raise ValueError(f"There is no feature named {unknown[0]!r}. docs/features.md lists them.")
        return np.array(names, object)

    def __sklearn_tags__(self) -> Tags:
        tags = reading_texts(super().__sklearn_tags__())
        tags.requires_fit = False
        return tags
