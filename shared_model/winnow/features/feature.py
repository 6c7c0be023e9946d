"""How a feature is declared."""

from collections.abc import Callable
from dataclasses import dataclass
from math import nan

from winnow.features.counts import Tallies

Compute = Callable[[Tallies], float]


@dataclass(frozen=True)
class Feature:
    name: str
    label: str
    description: str
    compute: Compute
    mark: str | None = None  # The tokens that it counts, which a reason can quote.


@dataclass(frozen=True)
class Group:
    name: str
    label: str
    features: tuple[Feature, ...]


def rate(mark: str, label: str, counted: str) -> Feature:
    """Marked tokens per 100 words of the writer's own voice."""
    return Feature(f"{mark}_rate", label, f"{counted}, per 100 words.", lambda c: c.voice.rate(mark), mark)


def of_headline(name: str, label: str, description: str, compute: Compute) -> Feature:
    """Missing, rather than zero, for an article without a headline."""
    return Feature(
        f"headline_{name}", label, description, lambda c: compute(c) if c.headline["word"] else nan
    )
