"""An element's text as a browser breaks it into lines, each with its setting."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass

from winnow.extraction.parsing import Element
from winnow.extraction.roles import UNWANTED, Role, make_of, role_of

HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
STOPS = tuple(".!?…:”\"’'»“)。！？」।؟")

_INLINE = frozenset(
    {"a", "abbr", "acronym", "b", "bdi", "bdo", "big", "button", "cite", "code", "data", "del", "dfn", "em"}
    | {"embed", "font", "i", "img", "ins", "kbd", "label", "link", "mark", "math", "meta", "nobr", "noscript"}
    | {"picture", "q", "rp", "rt", "ruby", "s", "samp", "script", "small", "source", "span", "strike"}
    | {"strong", "style", "sub", "sup", "svg", "template", "time", "tt", "u", "var", "wbr"}
)
_SHORTEST_SENTENCE, _SHORTEST_UNSTOPPED_PROSE = 40, 120
_EDGE = "\0"  # Marks where an element starts or ends. The parser lets none into the text.
# Spans that are styled as paragraphs, and preformatted text, have only this between their paragraphs.
_PARAGRAPH_BREAK = re.compile(r"([.!?](?<=[^\sA-Z.].)[”\"]?)(?:\0+|[ \0]*\n[ \t]*\n[\s\0]*)(?=[A-Z]|[“\"]\w)")


@dataclass(slots=True, eq=False)
class Line:
    text: str
    block: Element
    link: Element | None  # the one that it opens with
    quotation: Element | None
    clutter: Element | None  # the innermost element around it that is named so
    linked: int  # how many of its characters are in links
    is_prose: bool

    @property
    def is_heading(self) -> bool:
        return self.block.tag in HEADINGS

    @property
    def is_link(self) -> bool:
        return self.linked > 0.8 * len(self.text) and len(self.text) - self.linked < 20

    @property
    def style(self) -> object:
        """What it shares with the lines that its template lays out alike."""
        parent = self.block.getparent()
        return make_of(self.block), parent is not None and make_of(parent)


# The block, link, quotation and clutter that a piece of text is in.
_Setting = tuple[Element, Element | None, Element | None, Element | None]


def length_of(lines: Iterable[Line]) -> int:
    return sum(len(line.text) for line in lines)


def prose_in(lines: Iterable[Line]) -> int:
    return sum(len(line.text) for line in lines if line.is_prose)


def read_lines(region: Element, skipped: Container[Element | None]) -> list[Line]:
    writer = _Writer()
    setting: _Setting = (region, None, None, None)
    writer.write(region.text, setting)
    open_elements = [(region, iter(region), setting)]  # A page may nest too deeply for recursion.
    while open_elements:
        parent, children, outer = open_elements[-1]
        for element in children:
            text, has_children = element.text, len(element) > 0
            if element in skipped or not (text or has_children) or _is_picture(element):
                if writer.pieces and element.tag not in _INLINE:
                    writer.end_line()
            elif inner := _enter(element, outer, writer):
                writer.write(text, inner)
                if has_children:
                    open_elements.append((element, iter(element), inner))
                    break
                _leave(element, inner, writer)
            if tail := element.tail:
                writer.write(tail, outer)
        else:
            open_elements.pop()
            _leave(parent, outer, writer)
            if open_elements and (tail := parent.tail):
                writer.write(tail, open_elements[-1][2])
    return writer.lines


def _is_picture(element: Element) -> bool:
    return element.tag == "figure" and next(element.iter("p"), None) is None


def _leave(element: Element, setting: _Setting, writer: _Writer) -> None:
    if setting[0] is element:
        writer.end_line()
    elif element.tag == "q":
        writer.write("”", setting)


def _enter(element: Element, outer: _Setting, writer: _Writer) -> _Setting | None:
    """The setting inside an element, or None for clutter within a sentence."""
    tag, role = element.tag, role_of(element)
    block, link, quotation, clutter = outer
    is_inline = tag in _INLINE or (("-" in tag or ":" in tag) and not _stands_alone(element))
    if role in UNWANTED:
        if is_inline and writer.pieces:
            return None
        clutter, is_inline = element, False
    elif tag == "span" and block.tag != "p" and writer.ends_sentence() and _stands_alone(element):
        is_inline = False
    if not is_inline:
        writer.end_line()
        block = element
        if quotation is None and (tag == "blockquote" or role is Role.QUOTATION):
            quotation = element
    if tag == "a" and element.get("href") is not None:
        link = element
    elif tag == "q":
        writer.write("“", outer)
    return block, link, quotation, clutter


def _stands_alone(element: Element) -> bool:
    """Whether an element that may be inline or a block has no text running up to it or after it."""
    previous = element.getprevious()
    before = element.getparent().text if previous is None else previous.tail
    return not f"{before or ''}{element.tail or ''}".strip()


class _Writer:
    """Gathers pieces of text into lines."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.pieces: list[str] = []
        self._linked = 0

    def write(self, text: str | None, setting: _Setting) -> None:
        if not text:
            return
        if not self.pieces:
            if text.isspace():
                return
            self._setting = setting
        self.pieces.append(text)
        if setting[1] is not None:
            self._linked += len(text.strip())

    def ends_sentence(self) -> bool:
        return "".join(self.pieces[-2:]).rstrip().endswith(STOPS)

    def end_line(self) -> None:
        if not self.pieces:
            return
        joined = _EDGE.join(self.pieces)
        paragraphs = [joined]
        if len(self.pieces) > 1 or "\n" in joined:
            parts = [*_PARAGRAPH_BREAK.split(joined), ""]
            paragraphs = [text + stop for text, stop in zip(parts[::2], parts[1::2], strict=True)]
        linked = self._linked // len(paragraphs)
        for paragraph in paragraphs:
            text = " ".join(paragraph.replace(_EDGE, "").split())
            enough = _SHORTEST_SENTENCE if text.endswith(STOPS) else _SHORTEST_UNSTOPPED_PROSE
            is_prose = (
                len(text) >= enough and linked < 0.8 * len(text) and self._setting[0].tag not in HEADINGS
            )
            self.lines.append(Line(text, *self._setting, linked, is_prose))
        self.pieces, self._linked = [], 0
