"""A part of a page, read as lines."""

from collections.abc import Set

from winnow.extraction.lines import Line, read_lines
from winnow.extraction.parsing import Element

_DEEPEST = 12  # No item, offer or caption is wrapped more deeply.


class Region:
    def __init__(self, element: Element, skipped: Set[Element | None], ignored: Set[Element]) -> None:
        self.element = element
        self.lines = [line for line in read_lines(element, skipped) if line.block not in ignored]
        self.with_paragraphs = {line.block.getparent() for line in self.lines if line.is_prose}
        """The elements with prose as their own children."""
        self.held: dict[Element, list[Line]] = {}
        """The lines in each element that has any."""
        self._around: dict[Element, tuple[Element, ...]] = {element: (element,)}
        for line in self.lines:
            for box in self.boxes(line):
                self.held.setdefault(box, []).append(line)

    def boxes(self, line: Line) -> tuple[Element, ...]:
        """The elements around a line, from the inside outwards."""
        unknown, box = [], line.block
        while box not in self._around:
            unknown.append(box)
            box = box.getparent()
        around = self._around[box]
        for box in reversed(unknown):
            around = self._around[box] = (box, *around[:_DEEPEST])
        return around
