"""What people have found about a page and its site, and the one assessment made from all that is known."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from winnow.checker import Checker
    from winnow_evidence.assessor import Assessor

__all__ = ["assess"]


def assess(
    text: str | None = None,
    *,
    html: str | None = None,
    title: str | None = None,
    url: str | None = None,
    model: str | Path | None = None,
    include_text: bool = False,
    include_claims: bool = False,
) -> dict[str, Any]:
    """As `winnow.check`, with the user's stored evidence and the `assessment` of it all."""
    from winnow.checker import shared_checker  # Importing the package stays instant.
    from winnow.files.rows import present
    from winnow_evidence.home import data_dir

    html, text, title, url = map(present, (html, text, title, url))
    return _assessor(shared_checker(model), data_dir()).assess(
        html, text, title, url, include_text=include_text, include_claims=include_claims
    )


@lru_cache(maxsize=4)
def _assessor(checker: Checker, home: Path) -> Assessor:
    from winnow_evidence.assessor import Assessor

    return Assessor(checker, home)
