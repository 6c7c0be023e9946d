"""The day a page was published."""

import re
from collections.abc import Iterator
from datetime import date

from winnow.extraction.metadata import Metadata
from winnow.extraction.parsing import Element

_META_TAGS = (
    *("article:published_time", "datepublished", "og:article:published_time", "article:published"),
    *("article.published", "parsely-pub-date", "sailthru.date", "pubdate", "publishdate", "publish-date"),
    *("publish_date", "dc.date.issued", "dcterms.created", "dcterms.date", "dc.date", "date"),
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_YEAR, _DAY = r"(?P<year>(?:19|20)\d\d)", r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]{{0,6}}\.?"
_SPELLINGS = [
    re.compile(spelling, re.IGNORECASE | re.ASCII)
    for spelling in (
        rf"\b{_YEAR}([-/]?)(?P<month>\d\d)\2(?P<day>\d\d)(?!\d)",
        rf"\b{_YEAR}/{_MONTH}/{_DAY}\b",
        rf"\b{_MONTH} {_DAY},? {_YEAR}",
        rf"\b{_DAY} {_MONTH},? {_YEAR}",
    )
]
_YEAR_IN_PATH = re.compile(rf"/{_YEAR}[-/]")
_LONGEST_STAMP = 200
_LONGEST_DATELINE = 80


def published(metadata: Metadata, nearby: list[Element]) -> str | None:
    """The day as YYYY-MM-DD, from the address, the metadata, or the elements `nearby` the headline."""
    for stamp in _stamps(metadata, nearby):
        for spelling in _SPELLINGS:
            if found := spelling.search(stamp[:_LONGEST_STAMP]):
                month = found["month"].lower()
                number = int(month) if month.isdigit() else _MONTHS.index(month) + 1
                try:
                    return date(int(found["year"]), number, int(found["day"])).isoformat()
                except ValueError:
                    continue
    return None


def _stamps(metadata: Metadata, nearby: list[Element]) -> Iterator[str]:
    if _YEAR_IN_PATH.search(metadata.path):
        yield metadata.path  # First, because it is the local day, while the metadata's is often in UTC.
    yield from metadata.story_says("datePublished")[:1]
    yield from (metadata.tags[name] for name in _META_TAGS if name in metadata.tags)
    for element in nearby:
        for text in (element.get("datetime"), element.text, element.tail):
            if text and 8 <= len(text := text.strip()) <= _LONGEST_DATELINE and not text.endswith("."):
                yield text
