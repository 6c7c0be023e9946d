"""What the look-ups answer."""

from pydantic import BaseModel, Field

from winnow_evidence.sites.formats import Tone
from winnow_evidence.updates import Holdings


class LoadedList(BaseModel):
    name: str
    date: str
    count: int


class Rating(BaseModel):
    list: str
    date: str
    site: str = Field(description="The entry that covers the page")
    rating: str
    tone: Tone | None
    note: str | None


class Lists(Holdings):
    lists: list[LoadedList]


class Ratings(Lists):
    ratings: list[Rating]
    disagree: bool = Field(description="Whether two lists have no tone in common")
