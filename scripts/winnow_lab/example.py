"""A labelled article."""

from dataclasses import dataclass, field
from typing import Any

from winnow.article import Article

NOT_NEWS = "not-news"  # Examples with this label train the genre learner instead of a class.


@dataclass(frozen=True, slots=True)
class Example:
    article: Article
    label: str
    publisher: str | None = None
    columns: dict[str, Any] = field(default_factory=dict)  # the rest of its row: for reports, never an input
    weight: float = 1.0
