"""Which way a "Can't tell" leans."""

from winnow.judging import Judgement
from winnow.model.manifest import RELIABLE, UNSURE, Manifest

LIKELY = 0.6
UNLIKELY = 0.2  # for reliable. A lean against an article needs more than one in its favour.


def lean(manifest: Manifest, judgement: Judgement) -> str | None:
    """None for any other verdict, and where a gate withheld a warning, which a lean would give after all."""
    if judgement.verdict != UNSURE or judgement.gate or not judgement.scoring:
        return None
    probabilities = judgement.scoring.probabilities
    likeliest = max(probabilities, key=probabilities.__getitem__)
    if manifest.judges_news and likeliest != RELIABLE:
        return likeliest if probabilities[RELIABLE] < UNLIKELY else None
    return likeliest if probabilities[likeliest] >= LIKELY else None
