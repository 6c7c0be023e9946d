"""From probabilities to a verdict."""

from collections.abc import Mapping

from winnow.model.manifest import RELIABLE, SATIRE, UNRELIABLE, UNSURE, Manifest


def decide(probabilities: Mapping[str, float], thresholds: Mapping[str, float]) -> str:
    """The likeliest class among those that reach their threshold."""
    reached = [name for name, probability in probabilities.items() if probability >= thresholds[name]]
    return max(reached, key=probabilities.__getitem__, default=UNSURE)


def compared(manifest: Manifest, probabilities: Mapping[str, float], verdict: str) -> tuple[str, str]:
    """The two classes whose log-odds the breakdown explains."""
    if manifest.judges_news:
        return SATIRE if verdict == SATIRE else UNRELIABLE, RELIABLE
    first, second, *_ = sorted(probabilities, key=lambda name: (name != verdict, -probabilities[name]))
    return first, second
