"""What a page says of itself outside its story."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile

from winnow.extraction.headline import Headline, following
from winnow.extraction.metadata import Metadata
from winnow.extraction.parsing import Element, raw_text, text_of
from winnow.extraction.story import Story
from winnow.page import Imprint

_SECTION_TAGS = ("article:section", "articlesection", "section", "parsely-section", "article:type")
_NAME_TAGS = ("og:site_name", "application-name", "apple-mobile-web-app-title")
_ADVERT_OR_MENU = re.compile(
    r"advert|\b(?:ads?|dfp|nav|menu|newsletter|related|tags|taboola|outbrain)(?:\b|_)"
)
_BIOGRAPHY = re.compile("author|bio|comment", re.IGNORECASE)
_LONGEST_LABEL = 120
_LONGEST_SMALL_PRINT = 1_000
_MOST_SMALL_PRINT = 12
_MOST_LINKS = 3


def read_imprint(root: Element, metadata: Metadata, headline: Headline, story: Story) -> Imprint:
    def tagged(*names: str) -> list[str]:
        return [metadata.tags[name] for name in names if name in metadata.tags]

    sections = tagged(*_SECTION_TAGS) + metadata.story_says("articleSection") + metadata.story_says("genre")
    if metadata.tags.get("article:opinion", "").lower() == "true":
        sections.append("opinion")
    logos = [image.get("alt", "") for image in islice(root.iter("img"), 2)]
    return Imprint(
        tags=metadata.tags,
        types=metadata.types,
        path=metadata.path,
        titles=tuple(metadata.titles),
        names=(*tagged(*_NAME_TAGS), *metadata.story_names("publisher"), *logos, *_masthead(root)),
        labels=(*_kickers(headline), *sections),
        bylines=(*_bylines(headline, story), *metadata.story_names("author"), *tagged("author")),
        sponsors=tuple(metadata.story_names("sponsor")),
        small_print=(
            *tagged("description"),
            *islice(_small_print(root, story), _MOST_SMALL_PRINT),
            *_afterword(story),
            *story.asides[:_MOST_SMALL_PRINT],
        ),
        must_be_paid_for=str(metadata.story.get("isAccessibleForFree")).lower() == "false",
    )


def _small_print(root: Element, story: Story) -> Iterator[str]:
    """The ends of footers and disclaimers."""
    for element in dict.fromkeys((*story.body.small_print, *root.iter("footer"))):
        if not _BIOGRAPHY.search(element.get("class", "")):
            yield " ".join(raw_text(element).rstrip()[-_LONGEST_SMALL_PRINT:].split())


def _afterword(story: Story) -> Iterator[str]:
    """A paragraph just after the story's box."""
    for box in (story.body.element, *islice(story.body.element.iterancestors("article"), 1)):
        after = box.getnext()
        if after is not None and after.tag in ("p", "small"):
            yield text_of(after)[:_LONGEST_SMALL_PRINT]


def _masthead(root: Element) -> list[str]:
    """The first words on the page."""
    texts = filter(None, map(str.strip, islice(root.itertext(), 60)))
    return [text for text in islice(texts, 2) if len(text) <= _LONGEST_LABEL]


def _kickers(headline: Headline) -> Iterator[str]:
    """The labels just above the headline, or above the wrappers that it opens."""
    element = headline.element
    for _ in range(3):
        if element is None or element.tag in ("article", "main", "body"):
            return
        above = list(islice(element.itersiblings(preceding=True), 2))
        for label in above:
            if (
                not _is_elsewhere(label)
                and len(list(islice(label.iter("a"), _MOST_LINKS + 1))) <= _MOST_LINKS
            ):
                yield from _labels(label)
        element = None if above else element.getparent()


def _labels(element: Element) -> list[str]:
    whole = text_of(element)
    return (
        [whole, *filter(None, map(str.strip, element.itertext()))] if 0 < len(whole) <= _LONGEST_LABEL else []
    )


def _bylines(headline: Headline, story: Story) -> Iterator[str]:
    """The short lines between the headline and the story."""
    start = story.lines[0].block if story.lines else None
    for element in takewhile(lambda element: element is not start, following(headline)):
        is_short = 4 < len((element.text or "").strip()) <= _LONGEST_LABEL and len(element) < 4
        if is_short and not any(map(_is_elsewhere, (element, *islice(element.iterancestors(), 3)))):
            yield text_of(element)[:_LONGEST_LABEL]


def _is_elsewhere(element: Element) -> bool:
    names = f"{element.get('class', '')} {element.get('id', '')}"[:200].lower()
    return element.tag in ("nav", "button", "aside", "figure") or _ADVERT_OR_MENU.search(names) is not None
