"""What an element is for, going by its tag and by the names that its site gave it."""

import re
from enum import IntEnum, auto
from functools import lru_cache

from winnow.extraction.parsing import Element


class Role(IntEnum):
    """Where an element's names disagree, the later role wins."""

    UNKNOWN = auto()
    CLUTTER = auto()
    COMMENTS = auto()
    BODY = auto()


UNWANTED = (Role.CLUTTER, Role.COMMENTS)

_CLUTTER_TAGS = frozenset(
    {"nav", "aside", "footer", "figure", "figcaption", "button", "dialog", "label", "menu"}
)
_CLUTTER_ROLES = frozenset({"navigation", "complementary", "contentinfo", "dialog", "alertdialog", "tooltip"})
_NAMING_ATTRIBUTES = frozenset({"class", "id", "itemprop", "data-testid", "data-component"})
_HIDDEN_STYLE = re.compile(r"display: ?none|visibility: ?hidden")

_CLUTTER_NAME = re.compile(
    "related|recommend|recirc|trending|popular|read-?more|read-?next|more-stories"
    "|sidebar|footer|breadcrumb|navbar|navigation|pagination|copyright|disclaimer|disclosure"
    "|newsletter|sign-?up|subscribe(?!r)|promo(?!ted)|advert|sponsor|outbrain|taboola|share(?!d|able)|sharing"
    "|caption|credit|gallery|slideshow|carousel|pull-?quote|byline|author|timestamp"
    "|cookie|consent|gdpr|modal|popup|tooltip|sr-only|screen-?reader|visually-?hidden"
    r"|\b(?:ads?|nav|menu|tags|bio|meta|date|cta|toc|rail|teaser|btn|button|social(?!.*embed))\b"
)
_COMMENTS_NAME = re.compile(r"comment(?!ar|ato|able)|disqus")
_BODY_NAME = re.compile(r"(?:article|story|entry|post)-*(?:body|content|text)$")
_NAMES = {Role.COMMENTS: _COMMENTS_NAME, Role.CLUTTER: _CLUTTER_NAME, Role.BODY: _BODY_NAME}
# Names that give an element's topic, state or styling, not its purpose.
_QUALIFIER = re.compile(
    r"^(?:tag|category|topic)-|\b(?:has|with|without|no|not|grid|layout)-|-(?:enabled|open)$|[:\[]"
)
_WORD_BREAK = re.compile(r"_|(?<=[a-z])(?=[A-Z])")
_LONGEST_NAMES = 400


def role_of(element: Element) -> Role:
    if element.tag in _CLUTTER_TAGS:
        return Role.CLUTTER
    role = Role.UNKNOWN
    for attribute, value in element.items():
        if attribute in _NAMING_ATTRIBUTES:
            if (named := _role_named(value[:_LONGEST_NAMES])) > role:
                role = named
        elif (
            attribute == "hidden"
            or (attribute == "role" and value in _CLUTTER_ROLES)
            or (attribute == "style" and _HIDDEN_STYLE.search(value))
        ):
            return Role.CLUTTER
    return role


@lru_cache(maxsize=4096)
def _role_named(names: str) -> Role:
    return max(map(_role_of_name, names.split()), default=Role.UNKNOWN)


@lru_cache(maxsize=8192)
def _role_of_name(name: str) -> Role:
    name = (name.replace("_", "-") if name.islower() else _WORD_BREAK.sub("-", name)).lower()
    for role, pattern in _NAMES.items():
        if pattern.search(name):
            return Role.UNKNOWN if _QUALIFIER.search(name) else role
    return Role.UNKNOWN
