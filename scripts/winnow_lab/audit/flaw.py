"""One reason to doubt a score."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Flaw:
    kind: str
    message: str
    remedy: str  # the same for flaws of one kind
    evidence: dict[str, Any] = field(default_factory=dict)  # for programs


def percent(share: float) -> str:
    """Never rounded to none or all."""
    if share in (0, 1):
        return f"{share:.0%}"
    return "under 0.1%" if share < 0.001 else "over 99.9%" if share > 0.999 else f"{share:.1%}"
