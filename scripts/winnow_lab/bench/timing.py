"""Taking times, and stating them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from time import perf_counter

import numpy as np


@dataclass(frozen=True, slots=True)
class Timing:
    measure: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    def __str__(self) -> str:
        value = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        return f"  {self.measure:<58}{value:>8} {self.unit:<14}{self._target()}".rstrip()

    def _target(self) -> str:
        if self.at_most is not None:
            return f"at most {self.at_most:g}: {'met' if self.value <= self.at_most else 'MISSED'}"
        if self.at_least is not None:
            return f"at least {self.at_least:g}: {'met' if self.value >= self.at_least else 'MISSED'}"
        return ""


def seconds(action: Callable[..., object], *arguments: object) -> float:
    start = perf_counter()
    action(*arguments)
    return perf_counter() - start


def interleave[T](
    contenders: Mapping[str, Callable[[T], object]], items: Sequence[T], warm_up: Sequence[T] = ()
) -> dict[str, list[float]]:
    """Each contender's milliseconds on each item, met once. They take turns, so they share any noise."""
    for item in warm_up:
        for action in contenders.values():
            action(item)
    order = np.random.default_rng(0)
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for item in items:
        for name in order.permutation(list(contenders)):
            times[name].append(1000 * seconds(contenders[name], item))
    return times


def percentiles(times: Mapping[str, Sequence[float]], rank: int = 50) -> dict[str, float]:
    return {name: float(np.percentile(taken, rank)) for name, taken in times.items()}
