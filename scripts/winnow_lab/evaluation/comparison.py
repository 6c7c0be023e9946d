"""Two models on the same articles."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import numpy as np

from winnow.errors import WinnowError
from winnow_lab.evaluation.predictions import Predictions
from winnow_lab.evaluation.significance import Statistic, bootstrap, mcnemar


def shared_classes(first: Sequence[str], second: Sequence[str]) -> list[str]:
    shared = [name for name in first if name in second]
    if len(shared) < 2:
        raise WinnowError(
            "not-comparable",
            f"One model tells {', '.join(first)} apart, and the other {', '.join(second)}. "
            "Compare models that share two classes or more.",
        )
    return shared


def compare(first: Predictions, second: Predictions, publishers: Sequence[str | None]) -> dict[str, Any]:
    """On the classes that both know. Differences are the first's figure less the second's."""
    classes = shared_classes(first.classes, second.classes)
    kept = np.isin(first.labels, classes).nonzero()[0].tolist()
    if not kept:
        raise WinnowError("not-comparable", f"Both models know only {', '.join(classes)}. Add such rows.")
    first, second = first.among(classes), second.among(classes)
    theirs = second.statistics()
    differences = {name: _difference(ours, theirs[name]) for name, ours in first.statistics().items()}
    return {
        "classes": classes,
        "articles": len(kept),
        "first": first.figures(),
        "second": second.figures(),
        "difference_intervals": bootstrap(differences, [publishers[row] for row in kept]),
        "mcnemar": asdict(mcnemar(first.right, second.right)),
    }


def _difference(first: Statistic, second: Statistic) -> Statistic:
    return lambda weights: first(weights) - second(weights)
