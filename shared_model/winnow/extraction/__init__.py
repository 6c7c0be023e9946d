"""From a web page to the article on it."""

from winnow.article import Article
from winnow.extraction.dates import published
from winnow.extraction.headline import around, find_headline
from winnow.extraction.imprint import read_imprint
from winnow.extraction.layout import measure_layout
from winnow.extraction.metadata import read_metadata
from winnow.extraction.paragraphs import paragraphs_of
from winnow.extraction.parsing import keep_visible, parse
from winnow.extraction.story import find_story
from winnow.gates.page import shipped_gate
from winnow.gates.page.layout import Layout
from winnow.notices.genres import OPINION
from winnow.page import Page


def extract(html: str, url: str | None = None) -> Page:
    """Read a saved or rendered page. One that is past `winnow.limits` raises WinnowError."""
    return shipped_gate().classify(*dissect(html, url))


def dissect(html: str, url: str | None) -> tuple[Page, Layout]:
    """The page before its gate, and the layout that the gate weighs."""
    root = parse(html)
    metadata = read_metadata(root, url)
    keep_visible(root)
    headline = find_headline(root, metadata)
    nearby = around(headline)
    story = find_story(root, headline, metadata)
    imprint = read_imprint(root, metadata, headline, story)
    page = Page(
        Article("\n".join(paragraphs_of(story.lines, headline.text)), headline.text),
        in_doubt=story.in_doubt,
        opinion=OPINION.label(imprint, headline.text) is not None,
        date=published(metadata, nearby),
        canonical=metadata.canonical,
        imprint=imprint,
    )
    return page, measure_layout(story, nearby)
