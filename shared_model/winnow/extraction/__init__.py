"""From a web page to the article on it."""

import trafilatura

from winnow.article import Article, Page


def extract(html: str, url: str | None = None) -> Page:
    found = trafilatura.bare_extraction(html, url=url, fast=True, include_comments=False, with_metadata=True)
    if found is None or isinstance(found, dict):
        return Page(Article(""), is_article=False)
    return Page(Article(found.text or "", found.title or ""), True, date=found.date, canonical=found.url)
