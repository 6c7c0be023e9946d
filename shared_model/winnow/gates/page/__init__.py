"""Whether a page is an article: a logistic regression over its signals, and rules for walls."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from winnow.extraction.reading import Reading
from winnow.gates.page.signals import signals_of
from winnow.gates.page.walls import is_wall

SHIPPED_WEIGHTS = Path(__file__).with_name("weights.json")


@dataclass(frozen=True, slots=True)
class PageGate:
    bias: float
    weights: dict[str, float]

    def score(self, values: dict[str, float]) -> float:
        """The log-odds that a page with these signals is an article."""
        return self.bias + sum(self.weights[name] * value for name, value in values.items())

    def admits(self, reading: Reading) -> bool:
        return bool(reading.paragraphs) and self.score(signals_of(reading)) > 0 and not is_wall(reading)


@cache
def shipped_gate() -> PageGate:
    return PageGate(**json.loads(SHIPPED_WEIGHTS.read_bytes()))
