"""What the page gate needs to know of a page besides its article. Extraction measures it."""

from collections import Counter
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Layout:
    tags: Counter[str]
    """The counted tags within the body."""
    linked_headings: int
    """Headings within the body that lead to other pages, as teasers do."""
    leading_links: int
    """Links of a headline's length that open their block."""
    prose_share: float
    pieces: int
    in_article: bool
    byline: bool
    left_out: float
    """How much of the body's text is not the story."""
    was_outweighed: bool
    """Whether replies, teasers or the like had to be set aside to find the body."""
    is_list: bool
    """Whether the page has nothing but such items."""
    page_text: str
    """All the text on the page, if its story is short enough to be a paywall's stub."""
