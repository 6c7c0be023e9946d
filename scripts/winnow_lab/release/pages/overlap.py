"""The extraction score of the public benchmark: F1 over four-word shingles."""

import re
from collections import Counter
from collections.abc import Iterable
from statistics import harmonic_mean, mean


def shingle_f1(pairs: Iterable[tuple[str, str]]) -> float:
    """F1 of (true, extracted) texts, with precision and recall each averaged over the pages."""
    precisions, recalls = [], []
    for true, extracted in ((_shingles(true), _shingles(extracted)) for true, extracted in pairs):
        shared = (true & extracted).total()
        if extracted:
            precisions.append(shared / extracted.total())
        if true:
            recalls.append(shared / true.total())
    return harmonic_mean([mean(precisions or [0.0]), mean(recalls or [0.0])])


def _shingles(text: str) -> Counter[tuple[str, ...]]:
    words = re.findall(r"\w+", text)
    return Counter(tuple(words[at : at + 4]) for at in range(max(len(words) - 3, 1)) if words)
