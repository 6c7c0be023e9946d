"""The article's paragraphs, from the simplified markup of its body."""

import re
from html import unescape

from lxml import etree
from trafilatura import bare_extraction
from trafilatura.settings import Extractor
from trafilatura.utils import trim

from winnow.extraction.headline import words

# With a text format, trafilatura returns its tree without also rendering it.
_OPTIONS = Extractor(output_format="txt", fast=True, precision=True, comments=False)
_CELL = re.compile(r"</?cell\b[^>]*>")
_TAG = re.compile(r"<[^>]*>")
_FURNITURE = re.compile(
    r"\W*(?:advert(?:isement)?|sponsored|(?:story|article) continues below.*|share(?: this\b.*)?|tags)\W*"
    r"|(?:photo(?:graph)?|image|picture)(?: credit)?: .*",
    re.IGNORECASE,
)
_LONGEST_FURNITURE = 60
_OPENING_LINES = 3


def read_paragraphs(markup: str, headline: str) -> list[str]:
    if "<a>" in markup or "<table>" in markup:  # Otherwise there is nothing left to sift.
        markup = _sift(markup)
    lines = [" ".join(unescape(text).split()) for text in _TAG.split(markup) if text]
    lines = [line for line in lines if line and not _is_furniture(line)]
    opening = [line for line in lines[:_OPENING_LINES] if not _repeats(line, headline)]
    return opening + lines[_OPENING_LINES:]


def _sift(markup: str) -> str:
    """Have trafilatura tell the article's own lists, links and tables from menus and teasers."""
    found = bare_extraction(f"<html><body><div class=post>{markup}</div></body></html>", options=_OPTIONS)
    trim.cache_clear()  # Its cache would keep what the user read.
    if found is None or isinstance(found, dict):
        return ""
    return _CELL.sub(" ", etree.tostring(found.body, encoding=str))


def _repeats(line: str, headline: str) -> bool:
    return len(line) < 1.2 * len(headline) and words(line) == words(headline)


def _is_furniture(line: str) -> bool:
    return len(line) <= _LONGEST_FURNITURE and _FURNITURE.fullmatch(line) is not None
