"""Whether a page is an article: a logistic regression over its signals, and rules for walls."""

import json
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from winnow.gates.page.layout import Layout
from winnow.gates.page.signals import signals_of
from winnow.gates.page.walls import is_wall
from winnow.page import Page

SHIPPED_WEIGHTS = Path(__file__).with_name("weights.json")


@dataclass(frozen=True, slots=True)
class PageGate:
    bias: float
    weights: dict[str, float]

    def score(self, values: dict[str, float]) -> float:
        """The log-odds that a page with these signals is an article."""
        return self.bias + sum(self.weights[name] * value for name, value in values.items())

    def classify(self, page: Page, layout: Layout) -> Page:
        """The page with its `is_article` and `is_wall` decided."""
        if is_wall(page, layout):
            return replace(page, is_article=False, is_wall=True)
        # Teasers are written like news. Of pages with nothing but such items, only a live blog has a date.
        has_story = bool(page.article.text) and not (layout.is_list and page.date is None)
        return replace(page, is_article=has_story and self.score(signals_of(page, layout)) > 0)


@cache
def shipped_gate() -> PageGate:
    return PageGate(**json.loads(SHIPPED_WEIGHTS.read_bytes()))
