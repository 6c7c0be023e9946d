"""From a web page to the article on it."""

from winnow.article import Article, Page
from winnow.extraction.gate import shipped_gate
from winnow.extraction.reading import read_page


def extract(html: str, url: str | None = None) -> Page:
    """Read a saved or rendered page. One that is past `winnow.limits` raises WinnowError."""
    reading = read_page(html, url)
    return Page(
        article=Article("\n".join(reading.paragraphs), reading.headline),
        is_article=shipped_gate().admits(reading),
        opinion=reading.opinion,
        date=reading.date,
        canonical=reading.metadata.canonical,
    )
