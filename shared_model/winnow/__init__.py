"""Winnow judges how a news article is written, and shows why."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from winnow.answer import Answer

__all__ = ["check", "check_many"]


def check(
    text: str | None = None,
    *,
    html: str | None = None,
    title: str | None = None,
    url: str | None = None,
    model: str | Path | None = None,
    include_text: bool = False,
) -> "Answer":  # noqa: UP037 (unquoted, it would make `inspect.signature` fail)
    """The verdict, breakdown and notices for an article's text or a page's HTML.

    `model` is a bundle's folder, read on first use, or "shipped". Bad input raises a `WinnowError`.
    """
    from winnow.checker import shared_checker  # Importing the package stays instant.
    from winnow.files.rows import present

    html, text, title, url = map(present, (html, text, title, url))
    return shared_checker(model).check(html, text, title, url, include_text)


def check_many(
    articles: Iterable[Any], *, model: str | Path | None = None, include_text: bool = False
) -> list[dict[str, Any]]:
    """An answer for each text, row or line of a data frame, in order, computed on all cores.

    Columns are found as in any table, and NaN counts as missing. Each answer has an `id`: the row's own, or
    its position. One that can't be checked is `{"id", "error"}`. Nothing is downloaded.
    """
    from winnow.many import answers_for

    return answers_for(articles, model, include_text)
