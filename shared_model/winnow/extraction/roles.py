"""What an element is for, going by its tag and by the names that its site gave it."""

import re
from enum import IntEnum, auto
from functools import lru_cache

from winnow.extraction.parsing import Element


class Role(IntEnum):
    """Where an element's names disagree, the later role wins."""

    QUOTATION = auto()
    SUMMARY = auto()
    CLUTTER = auto()
    SMALL_PRINT = auto()
    COMMENTS = auto()
    BODY = auto()


UNWANTED = frozenset({Role.CLUTTER, Role.SMALL_PRINT, Role.COMMENTS})

_TAGS = {
    **dict.fromkeys(
        ("nav", "aside", "figure", "figcaption", "button", "dialog", "label", "menu"), Role.CLUTTER
    ),
    "footer": Role.SMALL_PRINT,
}
_NAMING_ATTRIBUTES = frozenset({"class", "id", "itemprop", "data-testid", "data-component"})
_HIDING = {
    "hidden": re.compile(""),
    "role": re.compile(r"^(?:navigation|complementary|contentinfo|dialog|alertdialog|tooltip)$"),
    "style": re.compile(r"display: ?none|visibility: ?hidden"),
}

_CLUTTER_NAME = re.compile(
    "related|recommend|recirc|trending|popular|read-?more|read-?next|more-stories"
    "|sidebar|breadcrumb|navbar|navigation|pagination"
    "|newsletter|sign-?up|subscribe(?!r)|promo(?!ted)|advert|sponsor|outbrain|taboola|share(?!d|able)|sharing"
    "|caption|credit|gallery|slideshow|carousel|pull-?quote|byline|timestamp"
    r"|cookie|consent|gdpr|modal|popup|tooltip|rollover-\w+-block|hover-?card|sr-only|screen-?reader"
    r"|visually-?hidden"
    r"|\b(?:ads?|nav|menu|tags|meta|date|cta|toc|rail|teaser|btn|button|social(?!.*(?:embed|post)))\b"
)
_SMALL_PRINT_NAME = re.compile(
    r"footer|copyright|disclaimer|disclosure|tagline|site-description|author|\bbio\b"
)
_COMMENTS_NAME = re.compile(r"comment(?!ar|ato|able)|disqus|\brepl(?:y|ies)\b")
_SUMMARY_NAME = re.compile(r"standfirst|sub-?(?:title|headline)|\b(?:dek|excerpt)\b")
_QUOTATION_NAME = re.compile(
    r"(?:\b|block)quot(?:e|ation)\b|\b(?:tweet|toot)\b|embed\w*-+(?:post|social)"
    r"|(?:twitter|instagram|facebook|fb|tiktok|bluesky|bsky|mastodon|reddit|telegram|threads|social|\bx)"
    r"-+(?:media|post|embed)|embed\w*-+(?:twitter|instagram|facebook|tiktok|bluesky)"
)
_BODY_NAME = re.compile(r"(?:article|story|entry|post)-*(?:body|content|text)$")
_NAMES = {
    Role.COMMENTS: _COMMENTS_NAME,
    Role.SMALL_PRINT: _SMALL_PRINT_NAME,
    Role.CLUTTER: _CLUTTER_NAME,
    Role.SUMMARY: _SUMMARY_NAME,
    Role.QUOTATION: _QUOTATION_NAME,
    Role.BODY: _BODY_NAME,
}
# Names that give an element's topic, state or styling, not its purpose.
_QUALIFIER = re.compile(
    r"^(?:tag|category|topic)-|\b(?:has|with|without|no|not|grid|layout)-|-(?:enabled|open)$|[:\[]"
)
_WORD_BREAK = re.compile(r"_|(?<=[a-z])(?=[A-Z])")
_NO_DIGITS = str.maketrans("", "", "0123456789")
_LONGEST_NAMES = 400


def role_of(element: Element) -> Role | None:
    if role := _TAGS.get(element.tag):
        return role
    for attribute in element.keys():  # noqa: SIM118 (an element iterates over its children)
        if attribute in _NAMING_ATTRIBUTES:
            if (named := _role_named(element.get(attribute)[:_LONGEST_NAMES])) and named > (role or 0):
                role = named
        elif attribute in _HIDING and _HIDING[attribute].search(element.get(attribute)):
            return Role.CLUTTER
    return role


def is_hidden(element: Element) -> bool:
    return "hidden" in element.attrib or _HIDING["style"].search(element.get("style", "")) is not None


def make_of(element: Element) -> tuple[str, str]:
    """What the elements that one template stamps out have in common."""
    return element.tag, _first_class(element.get("class", "")[:_LONGEST_NAMES])


@lru_cache(maxsize=4096)
def _first_class(names: str) -> str:
    return names.lstrip().partition(" ")[0].translate(_NO_DIGITS)


@lru_cache(maxsize=4096)
def _role_named(names: str) -> Role | None:
    return max(filter(None, map(_role_of_name, names.split())), default=None)


@lru_cache(maxsize=8192)
def _role_of_name(name: str) -> Role | None:
    name = (name.replace("_", "-") if name.islower() else _WORD_BREAK.sub("-", name)).lower()
    for role, pattern in _NAMES.items():
        if pattern.search(name):
            return None if _QUALIFIER.search(name) else role
    return None
