"""What the Inbox answers."""

from typing import Literal

from pydantic import BaseModel, Field

from winnow_evidence.answer import Outcome
from winnow_evidence.factchecks.answers import Match

ClaimState = Literal["open", "flagged", "dismissed"]


class Mention(BaseModel):
    """One article that carries a claim, and the sentence in which it does."""

    text: str
    speaker: str | None
    url: str | None
    site: str | None
    title: str
    date: str | None
    outcome: Outcome = Field(description="Of the article's assessment, when it was read")
    headline: str


class InboxClaim(BaseModel):
    id: int
    text: str
    speaker: str | None
    articles: int
    sites: int
    outcomes: dict[Outcome, int] = Field(description="How many of its articles have each assessment")
    mentions: list[Mention] = Field(description="The first 20, each site's first article ahead of its others")
    check: Match | None = Field(default=None, description="An earlier check, published or your own")


class InboxListing(BaseModel):
    claims: list[InboxClaim]
    total: int


class SavedFeed(BaseModel):
    url: str
    title: str
    fetched: str
