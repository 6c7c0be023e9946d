"""Where a page's prose lies, weighted by how likely each place is to hold the story."""

from collections.abc import Set
from dataclasses import dataclass, field

from lxml import etree

from winnow.extraction.parsing import CONTAINERS, Element
from winnow.extraction.roles import UNWANTED, Role, make_of, role_of

_SHORTEST_PROSE = 40
_LONG_TEXTS = etree.XPath(f"descendant::text()[string-length() > {_SHORTEST_PROSE}]", regexp=False)
_TITLES = frozenset({"a", "h1", "h2", "h3", "h4", "h5", "h6"})
CUT_SHORT = ("...", "…", "…]")

# Nothing is ruled out, because some sites wrap the whole story in a "sidebar" or a "modal".
_CLUTTER = 0.15
_COMMENTS = 0.05
_ASTRAY = 0.4
_DECLARED_BODY = 2.0


@dataclass(slots=True, eq=False)
class Box:
    """A container with prose in it. Boxes with the same tags and classes above them share a `path`."""

    element: Element
    parent: Box | None
    path: int
    role: Role | None = None
    holds_headline: bool = False
    standing: float = 1.0
    """Below 1 if it is named like clutter, or lies above the headline or outside its story."""
    is_above: bool = False
    texts: list[tuple[Element, float]] = field(default_factory=list)
    own: float = 0.0
    total: float = 0.0
    """Its own prose and its descendants'."""


# An element's box, its nearness to the headline, and the standing that its ancestors' names give it.
_Place = tuple[Box, float, float]


def survey(root: Element, headline: Element | None, ignored: Set[Element]) -> tuple[list[Box], list[Element]]:
    """The page's boxes, each after its parent, and the elements that are named as its small print."""
    places = _Places(root, headline, ignored)
    for text in _LONG_TEXTS(root):
        prose = text.strip()
        if len(prose) > _SHORTEST_PROSE:
            owner = text.getparent().getparent() if text.is_tail else text.getparent()
            if owner.tag in _TITLES or (owner.tag == "span" and owner.getparent().tag in _TITLES):
                continue
            box, nearness, standing = places.of(owner)
            if "©" in prose:
                places.small_print.append(owner)
            weight = len(prose) * nearness * (_CLUTTER * standing if prose.endswith(CUT_SHORT) else standing)
            box.own += weight
            box.texts.append((owner, weight))
    for box in reversed(places.boxes):
        box.total += box.own
        if box.parent:
            box.parent.total += box.total
    return places.boxes, places.small_print


class _Places:
    """Works out each element's place once, from its parent's."""

    def __init__(self, root: Element, headline: Element | None, ignored: Set[Element]) -> None:
        self._ignored = ignored
        self._nearness = {root: 1.0} if headline is None else _nearness(headline)
        self._above = {e for step in self._nearness for e in step.itersiblings(preceding=True)}
        self.boxes = [Box(root, None, 0, holds_headline=True)]
        self._known = {root: (self.boxes[0], self._nearness[root], 1.0)}
        self.small_print: list[Element] = []
        self._paths: dict[object, int] = {}

    def of(self, element: Element) -> _Place:
        unknown = []
        while element not in self._known:
            unknown.append(element)
            element = element.getparent()
        place = self._known[element]
        for element in reversed(unknown):
            place = self._known[element] = self._enter(element, *place)
        return place

    def _enter(self, element: Element, box: Box, nearness: float, standing: float) -> _Place:
        tag, holds_headline = element.tag, element in self._nearness
        role = Role.CLUTTER if tag == "a" else role_of(element)
        if holds_headline:
            nearness = self._nearness[element]
        elif element in self._ignored:
            standing = 0
        elif role is None:
            pass
        elif role is Role.COMMENTS:
            standing *= _COMMENTS
        elif role in UNWANTED:
            if role is Role.SMALL_PRINT and standing > _COMMENTS:
                self.small_print.append(element)
            standing = min(standing, _CLUTTER)
        elif role is Role.BODY:
            standing = min(standing * _DECLARED_BODY, _DECLARED_BODY)
        if element in self._above:
            nearness *= _ASTRAY
        if tag in CONTAINERS:
            # On an endless page, the headline's own story is like no other.
            step = element if holds_headline else (box.path, make_of(element))
            path = self._paths.setdefault(step, len(self._paths) + 1)
            box = Box(element, box, path, role, holds_headline, standing * nearness, element in self._above)
            self.boxes.append(box)
        return box, nearness, standing


def _nearness(headline: Element) -> dict[Element, float]:
    """The headline's ancestors, which count for less once they are outside its story."""
    weights, weight = {}, 1.0
    for element in (headline, *headline.iterancestors()):
        weights[element] = weight
        if element.tag in ("article", "main"):
            weight *= _ASTRAY
    return weights
