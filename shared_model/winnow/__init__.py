"""Winnow judges how a news article is written, and shows why."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from winnow.answer import Answer
    from winnow.checker import Checker

__all__ = ["check"]


def check(
    *,
    html: str | None = None,
    text: str | None = None,
    title: str | None = None,
    url: str | None = None,
    model: str | Path | None = None,
    include_text: bool = False,
) -> "Answer":
    """The verdict and breakdown for a page's HTML or an article's text, as `winnow check --json` gives them.

    `model` is a bundle's folder, read on first use. Bad input raises `winnow.errors.WinnowError`.
    """
    return _checker(Path(model).resolve() if model else None).check(html, text, title, url, include_text)


@lru_cache(maxsize=4)
def _checker(model: Path | None) -> "Checker":
    from winnow.checker import Checker  # Importing the package stays instant.
    from winnow.text.tokens import warm_up

    warm_up()
    return Checker.load(model)
