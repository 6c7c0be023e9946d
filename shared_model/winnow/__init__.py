"""Winnow judges how a news article is written, and shows why."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from winnow.answer import Answer

__all__ = ["check"]


def check(
    text: str | None = None,
    *,
    html: str | None = None,
    title: str | None = None,
    url: str | None = None,
    model: str | Path | None = None,
    include_text: bool = False,
) -> "Answer":
    """The verdict, breakdown and notices for an article's text or a page's HTML.

    `model` is a bundle's folder, read on first use, or "shipped". Bad input raises a `WinnowError`.
    """
    from winnow.checker import shared_checker  # Importing the package stays instant.

    return shared_checker(model).check(html, text, title, url, include_text)
