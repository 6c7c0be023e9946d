"""The genres that a page can declare in its markup, address and titles."""

import re

from winnow.page import Imprint


class Genre:
    def __init__(self, names: str, types: tuple[str, ...]) -> None:
        self._types = types
        self._label = re.compile(rf"\W*(?:{names})\W*", re.IGNORECASE)
        self._folder = re.compile(rf"/(?:{names})/(?=.)")
        self._title = re.compile(
            rf"^\W{{0,3}}(?:{names}) ?[:|–—\]-] |[|–—(-] ?(?:{names})(?:\)?$| \|)", re.IGNORECASE
        )

    def declaration(self, imprint: Imprint, headline: str) -> str | None:
        """The words with which the page declares this genre."""
        for label in imprint.labels:
            if len(label) <= 30 and self._label.fullmatch(label):
                return label
        for title in (headline, *imprint.titles):
            if self._title.search(title):
                return title
        if folder := self._folder.search(imprint.path):
            return folder[0]
        if imprint.tags.get("article:opinion", "").lower() == "true":
            return "article:opinion"
        return next((name for name in imprint.types if name.lower() in self._types), None)


OPINION = Genre(
    r"(?:guest )?(?:opinions?|op-?eds?|editorials?|commentary|comment|columns?|columnists?|guest essay)"
    r"|commentisfree",
    ("opinionnewsarticle",),
)
