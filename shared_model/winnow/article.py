"""What Winnow judges, and what a web page says about it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Article:
    """A headline and a body, whose paragraphs are separated by line breaks."""

    text: str
    title: str = ""


@dataclass(frozen=True, slots=True)
class Page:
    """The result of extraction. `article` holds the main text even when the page is no article."""

    article: Article
    is_article: bool
    opinion: bool = False
    date: str | None = None
    canonical: str | None = None
