"""Whether a page declares itself opinion. The writing is never consulted."""

import re
from itertools import islice

from winnow.extraction.headline import Headline
from winnow.extraction.metadata import Metadata
from winnow.extraction.parsing import text_of

_LABEL = r"(?:guest )?(?:opinions?|op-?eds?|editorials?|commentary|comment|columns?|columnists?|guest essay)"
_SECTION = re.compile(rf"\W*{_LABEL}\W*", re.IGNORECASE)
_FOLDER = re.compile(rf"/(?:{_LABEL}|commentisfree)/.")
_TITLE = re.compile(rf"^\W{{0,3}}{_LABEL} ?[:|–—\]-] |[|–—(-] ?{_LABEL}(?:\)?$| \|)", re.IGNORECASE)
_SECTION_TAGS = ("article:section", "articlesection", "section", "parsely-section", "article:type")
_LONGEST_LABEL = 30


def declares_opinion(metadata: Metadata, headline: Headline) -> bool:
    sections = [
        *(metadata.tags.get(name, "") for name in _SECTION_TAGS),
        *metadata.story_says("articleSection"),
        *metadata.story_says("genre"),
        *_kickers(headline),
    ]
    return (
        "opinionnewsarticle" in metadata.types
        or metadata.tags.get("article:opinion", "").lower() == "true"
        or any(len(section) <= _LONGEST_LABEL and _SECTION.fullmatch(section) for section in sections)
        or _FOLDER.search(metadata.path) is not None
        or any(map(_TITLE.search, (headline.text, *metadata.titles)))
    )


def _kickers(headline: Headline) -> list[str]:
    """The labels just above the headline."""
    if headline.element is None:
        return []
    above = islice(headline.element.itersiblings(preceding=True), 2)
    return [text_of(element) for element in above if element.tag not in ("nav", "button")]
