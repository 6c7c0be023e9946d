"""What Winnow judges, and what a web page says about it."""

from dataclasses import dataclass

LONGEST_HEADLINE = 25  # words


@dataclass(frozen=True, slots=True)
class Article:
    """A headline and a body, whose paragraphs are separated by line breaks."""

    text: str
    title: str = ""

    @staticmethod
    def written(text: str) -> "Article":
        """From a text file. A first line that is short, stands apart and is no sentence is the headline."""
        first, _, rest = text.strip().partition("\n")
        following = rest.partition("\n")[0].strip()
        stands_apart = rest and (not following or len(following) > 2 * len(first))
        if stands_apart and len(first.split()) <= LONGEST_HEADLINE and first.strip()[-1] not in ".,:;":
            return Article(rest.strip(), first.strip())
        return Article(text)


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
