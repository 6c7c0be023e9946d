"""From probabilities to a verdict."""

from collections.abc import Mapping

from winnow.model.manifest import NEWS_CLASSES, RELIABLE, SATIRE, UNRELIABLE, UNSURE, Manifest


def strengths(probabilities: Mapping[str, float]) -> dict[str, float]:
    """What each class's threshold is compared with: as a rule, its probability."""
    found = dict(probabilities)
    # A chance that a rant is satire is no reason to think it reliable, so that chance is left out.
    if found.keys() == set(NEWS_CLASSES) and found[UNRELIABLE] > found[SATIRE]:
        found[UNRELIABLE] /= found[UNRELIABLE] + found[RELIABLE]
    return found


def decide(probabilities: Mapping[str, float], thresholds: Mapping[str, float]) -> str:
    """The likeliest class among those that reach their threshold."""
    reached = [name for name, strength in strengths(probabilities).items() if strength >= thresholds[name]]
    return max(reached, key=probabilities.__getitem__, default=UNSURE)


def compared(manifest: Manifest, probabilities: Mapping[str, float], verdict: str) -> tuple[str, str]:
    """The two classes whose log-odds the breakdown explains."""
    if manifest.judges_news:
        return SATIRE if verdict == SATIRE else UNRELIABLE, RELIABLE
    first, second, *_ = sorted(probabilities, key=lambda name: (name != verdict, -probabilities[name]))
    return first, second
