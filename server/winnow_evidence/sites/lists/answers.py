"""What the look-ups answer."""

from typing import Annotated

from pydantic import BaseModel, Field

from winnow_evidence.sites.lists.formats import Tone
from winnow_evidence.updates import Holdings

ListDate = Annotated[str | None, Field(description="A year, month or day; null if the list does not say")]


class LoadedList(BaseModel):
    name: str
    date: ListDate
    count: int


class Rating(BaseModel):
    list: str
    date: ListDate
    site: str = Field(description="The entry that covers the page")
    rating: str
    tone: Tone | None
    note: str | None


class Lists(Holdings):
    lists: list[LoadedList]


class Ratings(Lists):
    ratings: list[Rating]
    disagree: bool = Field(description="Whether one list rates the site well, and another doesn't")
