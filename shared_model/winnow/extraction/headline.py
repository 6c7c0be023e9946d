"""The headline, without the site's name."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from winnow.extraction.metadata import Metadata
from winnow.extraction.parsing import Element, text_of
from winnow.extraction.roles import UNWANTED, role_of

_SEPARATOR = re.compile(r"( (?:[-|–—·•»«/~]|::|--) )")
_WORD = re.compile(r"\w+")
_LONGEST = 500
_HEADINGS_READ = 12
_LONGEST_SITE_NAME = 5


class Headline(NamedTuple):
    text: str
    element: Element | None


def find_headline(root: Element, metadata: Metadata) -> Headline:
    """The heading that agrees with a declared title, or else a likely heading, or else that title."""
    site = metadata.tags.get("og:site_name", "")[:_LONGEST]
    titles = [_without_site(title[:_LONGEST], site) for title in metadata.titles]
    declared = [set(words(title)) for title in titles]
    main = _headings(root, "h1", site)
    if agreed := _agreeing(main, declared) or _agreeing(_headings(root, "h2", site), declared):
        return agreed
    for heading in main:
        if not titles or (len(heading.text.split()) > 3 and not _in_clutter(heading.element)):
            return heading
    return Headline(titles[0] if titles else "", None)


def around(headline: Headline) -> list[Element]:
    """The elements just after and before the headline, where a byline and a date belong."""
    if headline.element is None:
        return []
    steps = (headline.element, *islice(headline.element.iterancestors(), 1))
    before = (e for step in steps for sibling in step.itersiblings(preceding=True) for e in sibling.iter())
    return [*following(headline), *islice(before, 15)]


def following(headline: Headline) -> Iterator[Element]:
    steps = () if headline.element is None else (headline.element, *headline.element.iterancestors())
    return islice((e for step in steps for sibling in step.itersiblings() for e in sibling.iter()), 50)


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def _headings(root: Element, tag: str, site: str) -> list[Headline]:
    found = []
    for element in islice(root.iter(tag), _HEADINGS_READ):
        for line_break in element.iter("br"):
            line_break.text = " "
        text = text_of(element)[:_LONGEST]
        if text and not _same_name(text, site):
            found.append(Headline(text, element))
    return found


def _agreeing(headings: list[Headline], declared: list[set[str]]) -> Headline | None:
    def agreement(heading: Headline) -> float:
        own = set(words(heading.text))
        return max((len(own & title) / len(own | title) for title in declared if title), default=0.0)

    best = max(headings, key=agreement, default=None)
    return best if best and agreement(best) >= 0.5 else None


def _in_clutter(element: Element | None) -> bool:
    return element is not None and any(role_of(e) in UNWANTED for e in islice(element.iterancestors(), 3))


def _same_name(text: str, site: str) -> bool:
    return "".join(words(text)) == "".join(words(site))


def _without_site(title: str, site: str) -> str:
    """Trim the names of sites and sections from both ends of a title, keeping any dash inside it."""
    parts = _SEPARATOR.split(title)

    def is_name(part: str, separator: str) -> bool:
        if _same_name(part, site):
            return True
        others = [other for other in parts[::2] if not _same_name(other, site)]
        capitalised = part.split()[-1:] != part.lower().split()[-1:] or "." in part
        short = len(part.split()) <= _LONGEST_SITE_NAME
        return len(part) < max(map(len, others)) and (separator == " | " or (short and capitalised))

    while len(parts) > 1 and is_name(parts[-1], parts[-2]):
        del parts[-2:]
    while len(parts) > 1 and is_name(parts[0], parts[1]):
        del parts[:2]
    return "".join(parts)
