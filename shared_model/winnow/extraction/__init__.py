"""From a web page to the article on it."""

from winnow.article import Article, Page
from winnow.extraction.reading import read_page
from winnow.gates.page import shipped_gate
from winnow.gates.page.walls import is_wall


def extract(html: str, url: str | None = None) -> Page:
    """Read a saved or rendered page. One that is past `winnow.limits` raises WinnowError."""
    reading = read_page(html, url)
    is_article = shipped_gate().admits(reading)
    return Page(
        article=Article("\n".join(reading.paragraphs), reading.headline),
        is_article=is_article,
        is_wall=not is_article and is_wall(reading),
        opinion=reading.opinion,
        date=reading.date,
        canonical=reading.metadata.canonical,
    )
