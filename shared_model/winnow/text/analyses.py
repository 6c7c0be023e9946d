"""The named ways to analyse a text. A bundle is always read by the one that it was trained on."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from winnow.text import corrections, lexicons, quotations
from winnow.text.keys import Indices, Keys, Mask
from winnow.text.marks import WordLists
from winnow.text.tokens import Records

if TYPE_CHECKING:
    from winnow.text.document import Document


@dataclass(frozen=True)
class Analysis:
    records: Records
    # From the tokens' keys, marks and lines: which are quoted, and which are apostrophes.
    quotations: Callable[[Keys, Mask, Indices], tuple[Mask, Mask]]
    corrections: tuple[Callable[[Document], None], ...] = ()


ANALYSES = {
    "v1": Analysis(Records(WordLists(lexicons.V1_WORD_LISTS)), quotations.short_quotations),
    "v2": Analysis(
        Records(WordLists(lexicons.WORD_LISTS)),
        quotations.all_quotations,
        (
            corrections.unshout_labels,
            corrections.neutralise_literal_words,
            corrections.drop_site_from_headline,
        ),
    ),
}
LATEST = "v2"


def warm_up(analysis: str = LATEST) -> None:
    """Describes the commonest chunks ahead of time, which halves the cost of the first few hundred checks."""
    ANALYSES[analysis].records.of((lexicons.OWN / "common_chunks.txt").read_text("utf-8").split())
