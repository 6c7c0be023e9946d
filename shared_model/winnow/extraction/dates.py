"""The day a page was published."""

from collections.abc import Iterator

from winnow.days import day_in, day_in_path
from winnow.extraction.metadata import Metadata
from winnow.extraction.parsing import Element

_META_TAGS = (
    *("article:published_time", "datepublished", "og:article:published_time", "article:published"),
    *("article.published", "parsely-pub-date", "sailthru.date", "pubdate", "publishdate", "publish-date"),
    *("publish_date", "dc.date.issued", "dcterms.created", "dcterms.date", "dc.date", "date"),
)
_LONGEST_DATELINE = 80


def published(metadata: Metadata, nearby: list[Element]) -> str | None:
    """The day as YYYY-MM-DD, from the address, the metadata, or the elements `nearby` the headline."""
    # The address comes first, because it has the local day, while the metadata's is often in UTC.
    day = day_in_path(metadata.path) or next(filter(None, map(day_in, _stamps(metadata, nearby))), None)
    return day.date.isoformat() if day else None


def _stamps(metadata: Metadata, nearby: list[Element]) -> Iterator[str]:
    yield from metadata.story_says("datePublished")[:1]
    yield from (metadata.tags[name] for name in _META_TAGS if name in metadata.tags)
    for element in nearby:
        for text in (element.get("datetime"), element.text, element.tail):
            if text and 8 <= len(text := text.strip()) <= _LONGEST_DATELINE and not text.endswith("."):
                yield text
