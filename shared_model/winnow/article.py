"""What Winnow judges."""

from dataclasses import dataclass

LONGEST_HEADLINE = 25  # words


@dataclass(frozen=True, slots=True)
class Article:
    """A headline and a body, whose paragraphs are separated by line breaks."""

    text: str
    title: str = ""

    @staticmethod
    def written(text: str) -> Article:
        """From a text file. A first line that is short, stands apart and is no sentence is the headline."""
        first, _, rest = text.strip().partition("\n")
        following = rest.partition("\n")[0].strip()
        stands_apart = rest and (not following or len(following) > 2 * len(first))
        if stands_apart and len(first.split()) <= LONGEST_HEADLINE and first.strip()[-1] not in ".,:;":
            return Article(rest.strip(), first.strip())
        return Article(text)
