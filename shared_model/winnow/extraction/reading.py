"""One reading of a page: its article, and what the gate needs to know of the rest."""

from dataclasses import dataclass

from winnow.extraction.body import find_body
from winnow.extraction.dates import published
from winnow.extraction.headline import around, find_headline
from winnow.extraction.layout import Layout, measure_layout
from winnow.extraction.markup import simplify
from winnow.extraction.metadata import Metadata, read_metadata
from winnow.extraction.opinion import declares_opinion
from winnow.extraction.paragraphs import read_paragraphs
from winnow.extraction.parsing import keep_visible, parse, raw_text


@dataclass(frozen=True, slots=True)
class Reading:
    headline: str
    paragraphs: list[str]
    date: str | None
    opinion: bool
    metadata: Metadata
    layout: Layout
    page_text: str


def read_page(html: str, url: str | None) -> Reading:
    root = parse(html)
    metadata = read_metadata(root, url)
    keep_visible(root)
    headline = find_headline(root, metadata)
    nearby = around(headline)
    body = find_body(root, headline.element)
    date, opinion = published(metadata, nearby), declares_opinion(metadata, headline)
    layout, page_text = measure_layout(body, nearby), raw_text(root)
    markup = simplify(body, headline.element)  # Last, because it rewrites the body.
    paragraphs = read_paragraphs(markup, headline.text)
    return Reading(headline.text, paragraphs, date, opinion, metadata, layout, page_text)
