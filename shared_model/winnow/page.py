"""An article, with what its web page says about it."""

from dataclasses import dataclass, field

from winnow.article import Article


@dataclass(frozen=True, slots=True)
class Imprint:
    """What a page says of itself outside its story. A pasted text has an empty one."""

    tags: dict[str, str] = field(default_factory=dict)  # meta tags, by lower-case name
    types: tuple[str, ...] = ()  # the schema.org types of what the page is about
    path: str = ""  # of its address, in lower case
    titles: tuple[str, ...] = ()
    names: tuple[str, ...] = ()  # what the site calls itself
    labels: tuple[str, ...] = ()  # the story's declared sections, and the labels above its headline
    bylines: tuple[str, ...] = ()  # its declared authors, and the short lines under its headline
    sponsors: tuple[str, ...] = ()
    small_print: tuple[str, ...] = ()  # the site's tagline, footers and disclaimers
    must_be_paid_for: bool = False


@dataclass(frozen=True, slots=True)
class Page:
    """The result of extraction. `article` holds the main text even when the page is no article."""

    article: Article
    is_article: bool = True
    is_wall: bool = False  # a cookie wall or a paywall, with the article behind it
    in_doubt: bool = False  # the text may not be the story
    opinion: bool = False
    date: str | None = None
    canonical: str | None = None
    imprint: Imprint = field(default_factory=Imprint)
