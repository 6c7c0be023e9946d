"""What a page says of itself outside its story."""

from itertools import islice

from winnow.extraction.headline import Headline
from winnow.extraction.metadata import Metadata
from winnow.extraction.parsing import text_of
from winnow.page import Imprint

_SECTION_TAGS = ("article:section", "articlesection", "section", "parsely-section", "article:type")


def read_imprint(metadata: Metadata, headline: Headline) -> Imprint:
    sections = [metadata.tags[name] for name in _SECTION_TAGS if name in metadata.tags]
    sections += metadata.story_says("articleSection") + metadata.story_says("genre")
    return Imprint(
        tags=metadata.tags,
        types=metadata.types,
        path=metadata.path,
        titles=tuple(metadata.titles),
        labels=(*_kickers(headline), *sections),
        must_be_paid_for=str(metadata.story.get("isAccessibleForFree")).lower() == "false",
    )


def _kickers(headline: Headline) -> list[str]:
    """The labels just above the headline."""
    if headline.element is None:
        return []
    above = islice(headline.element.itersiblings(preceding=True), 2)
    return [text_of(element) for element in above if element.tag not in ("nav", "button")]
