"""Parting the story's own lines in a region from everything else there."""

import re
from dataclasses import dataclass
from itertools import islice
from urllib.parse import urlsplit

from winnow.extraction.body import Body
from winnow.extraction.closings import under_closing_headings
from winnow.extraction.furniture import without_clutter, without_furniture
from winnow.extraction.headline import Headline
from winnow.extraction.items import Marker, listed_items, table_rows
from winnow.extraction.lines import Line
from winnow.extraction.metadata import Metadata
from winnow.extraction.offers import offers
from winnow.extraction.parsing import Element
from winnow.extraction.region import Region
from winnow.extraction.roles import Role, role_of

_LIVE = re.compile(
    r"^live\b|\blive(?: blog|:| [-–|]|$)|as it happened|\bupdates\b|\btimeline\b", re.IGNORECASE
)
_LISTICLE = re.compile(
    r"\btop \d|\b\d+ (?:best|things|ways|reasons|of the)\b|^(?:these are )?(?:the )?best\b|^the \d+ ",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Sifted:
    region: Region
    own: list[Line]
    foreign: list[Line]
    """Replies, teasers, feeds, tables and offers."""
    clutter: list[Line]
    """What was left out for its name alone, readers' comments aside."""

    def foreign_elements(self) -> set[Element]:
        """The elements that hold foreign lines and none of the story's, with all that is in them."""
        own = {box for line in self.own + self.clutter for box in self.region.boxes(line)}
        boxes = {box for line in self.foreign for box in self.region.boxes(line)} - own
        return {element for box in boxes if box.getparent() not in boxes for element in box.iter()}


class Sifter:
    def __init__(self, headline: Headline, metadata: Metadata) -> None:
        self.ignored: set[Element] = set()
        self._headline = headline.element
        self._site = (urlsplit(metadata.address or "").hostname or "").removeprefix("www.")
        # The items of a live blog or a listicle are its story.
        self._markers = set(Marker)
        if "LiveBlogPosting" in metadata.types or _LIVE.search(headline.text):
            self._markers = {Marker.REPLY}
        elif _LISTICLE.search(headline.text):
            self._markers = {Marker.REPLY, Marker.TIME}

    def sift(self, element: Element, body: Body) -> Sifted:
        region, core = Region(element, {self._headline, *body.strays}, self.ignored), body.core
        foreign = {
            *listed_items(region, self._markers, self._site),
            *table_rows(region),
            *offers(region),
            *under_closing_headings(region),
        }
        rest = [line for line in region.lines if line not in foreign]
        plain = without_clutter(rest, region, core)
        left_out = set(rest).difference(plain)
        return Sifted(
            region,
            own=without_furniture(plain, region),
            foreign=[line for line in foreign if line.clutter is None or line.clutter in core],
            clutter=[line for line in rest if line in left_out and not _is_reply(line)],
        )

    def ignore_foreign(self, sifted: Sifted) -> None:
        self.ignored |= sifted.foreign_elements()


def _is_reply(line: Line) -> bool:
    boxes = (line.block, *islice(line.block.iterancestors(), 6))
    return line.is_prose and any(role_of(box) is Role.COMMENTS for box in boxes)
