"""From probabilities to a verdict."""

from collections.abc import Iterable, Mapping

import numpy as np

from winnow.model.arrays import Array
from winnow.model.manifest import NEWS_CLASSES, RELIABLE, SATIRE, UNRELIABLE, UNSURE, Clearing, Manifest

RULED_OUT = 0.01


def strengths(probabilities: Mapping[str, float], clearing: Clearing) -> dict[str, float]:
    """What each class's threshold is compared with: as a rule, its probability.

    A chance that a text is satire says nothing of reliable against unreliable, so a lesser one is left out.
    """
    found = dict(probabilities)
    if found.keys() != set(NEWS_CLASSES):
        return found
    reliable, unreliable, satire = (probabilities[name] for name in NEWS_CLASSES)
    by_odds = clearing == "odds"
    if by_odds and reliable > satire:
        found[RELIABLE] = reliable / (reliable + unreliable)
    # A text that is surely not reliable must not fall between the two warnings.
    if unreliable > satire or (by_odds and reliable < RULED_OUT < unreliable):
        found[UNRELIABLE] = unreliable / (reliable + unreliable)
    return found


def decide(
    probabilities: Mapping[str, float], thresholds: Mapping[str, float], clearing: Clearing = "odds"
) -> str:
    """The likeliest class among those that reach their threshold."""
    found = strengths(probabilities, clearing)
    reached = [name for name, strength in found.items() if strength >= thresholds[name]]
    return max(reached, key=probabilities.__getitem__, default=UNSURE)


def verdicts_of(manifest: Manifest, probabilities: Array, words: Iterable[int]) -> Array:
    """For each row, before any gate."""
    rows = (dict(zip(manifest.classes, row, strict=True)) for row in probabilities.tolist())
    thresholds = map(manifest.thresholds_for, words)
    return np.array(
        [decide(row, each, manifest.clearing) for row, each in zip(rows, thresholds, strict=True)]
    )


def compared(manifest: Manifest, probabilities: Mapping[str, float], verdict: str) -> tuple[str, str]:
    """The two classes whose log-odds the breakdown explains."""
    if manifest.judges_news:
        return SATIRE if verdict == SATIRE else UNRELIABLE, RELIABLE
    first, second, *_ = sorted(probabilities, key=lambda name: (name != verdict, -probabilities[name]))
    return first, second
