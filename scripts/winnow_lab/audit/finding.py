"""One reason to doubt a score."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Finding:
    kind: str
    message: str
    remedy: str  # the same for findings of one kind
    evidence: dict[str, Any] = field(default_factory=dict)  # for programs


def percent(share: float) -> str:
    """Never rounded to none or all."""
    return f"{min(max(share, 0.001), 0.999):.1%}" if 0 < share < 1 else f"{share:.0%}"
