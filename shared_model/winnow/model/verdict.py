"""From probabilities to a verdict."""

from collections.abc import Mapping

import numpy as np

from winnow.model.arrays import Array
from winnow.model.manifest import NEWS_CLASSES, RELIABLE, SATIRE, UNRELIABLE, UNSURE, Clearing, Manifest


def strengths(probabilities: Mapping[str, float], clearing: Clearing) -> dict[str, float]:
    """What each class's threshold is compared with: as a rule, its probability.

    A chance that a text is satire says nothing of reliable against unreliable, so a lesser one is left out.
    """
    found = dict(probabilities)
    if found.keys() == set(NEWS_CLASSES):
        for name in (RELIABLE, UNRELIABLE) if clearing == "odds" else (UNRELIABLE,):
            if probabilities[name] > probabilities[SATIRE]:
                found[name] /= probabilities[RELIABLE] + probabilities[UNRELIABLE]
    return found


def decide(
    probabilities: Mapping[str, float], thresholds: Mapping[str, float], clearing: Clearing = "odds"
) -> str:
    """The likeliest class among those that reach their threshold."""
    found = strengths(probabilities, clearing)
    reached = [name for name, strength in found.items() if strength >= thresholds[name]]
    return max(reached, key=probabilities.__getitem__, default=UNSURE)


def verdicts_of(manifest: Manifest, probabilities: Array) -> Array:
    """For each row, before any gate."""
    rows = (dict(zip(manifest.classes, row, strict=True)) for row in probabilities.tolist())
    return np.array([decide(row, manifest.thresholds, manifest.clearing) for row in rows])


def compared(manifest: Manifest, probabilities: Mapping[str, float], verdict: str) -> tuple[str, str]:
    """The two classes whose log-odds the breakdown explains."""
    if manifest.judges_news:
        return SATIRE if verdict == SATIRE else UNRELIABLE, RELIABLE
    first, second, *_ = sorted(probabilities, key=lambda name: (name != verdict, -probabilities[name]))
    return first, second
