"""Where probabilities become verdicts, chosen on out-of-fold scores."""

from collections import Counter

import numpy as np

from winnow.model.manifest import NEWS_CLASSES, RELIABLE, SATIRE, UNRELIABLE
from winnow.model.parts import Array
from winnow.model.verdict import decide
from winnow_lab.training.corpus import Corpus
from winnow_lab.training.recipe import Caution

UNSURE_SHARE = 0.1  # With a user's own classes, so many of the closest calls get no class.
LOWEST, SURE_ENOUGH = 0.5, 0.6


def thresholds(probabilities: Array, corpus: Corpus, caution: Caution) -> dict[str, float]:
    classes = corpus.classes
    if not {RELIABLE, UNRELIABLE} <= set(classes) <= set(NEWS_CLASSES):
        return dict.fromkeys(
            classes, min(float(np.quantile(probabilities.max(axis=1), UNSURE_SHARE)), SURE_ENOUGH)
        )

    def allowing(verdict: str, wronged: tuple[str, ...], share: float) -> float:
        rows = np.isin(corpus.labels, [classes.index(name) for name in wronged])
        return max(float(np.quantile(probabilities[rows, classes.index(verdict)], 1 - share)), LOWEST)

    errors = {
        RELIABLE: ((UNRELIABLE,), caution.missed),
        UNRELIABLE: ((RELIABLE,), caution.false_alarms),
        SATIRE: ((RELIABLE, UNRELIABLE), caution.false_satire),
    }
    return {name: allowing(name, *errors[name]) for name in classes}


def rates(probabilities: Array, corpus: Corpus, chosen: dict[str, float]) -> dict[str, dict[str, float]]:
    """For each true class, the share of each verdict."""
    verdicts = np.array(
        [decide(dict(zip(corpus.classes, row, strict=True)), chosen) for row in probabilities]
    )
    counts = {
        name: Counter(verdicts[corpus.labels == label].tolist()) for label, name in enumerate(corpus.classes)
    }
    return {
        name: {verdict: round(count / each.total(), 4) for verdict, count in each.most_common()}
        for name, each in counts.items()
    }
