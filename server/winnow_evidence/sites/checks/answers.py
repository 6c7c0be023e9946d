"""What a site check answers."""

from typing import Literal

from pydantic import BaseModel, Field

from winnow.explanation.shape import Summary
from winnow.model.sites import SiteVerdict

Obstacle = Literal[
    "platform", "aggregator", "robots", "blocked", "unreachable", "walls", "not-english", "too-few"
]


class SiteArticle(BaseModel):
    url: str
    title: str | None
    verdict: str


class SiteCheck(BaseModel):
    site: str = Field(description="A domain, or one author's part of a platform")
    verdict: SiteVerdict | Literal["skipped"]
    reason: Obstacle | None = Field(description="Why it was skipped")
    articles: list[SiteArticle] = Field(description="Those that counted")
    summary: Summary
    checked: str = Field(description="When, in UTC")
    kept: bool = Field(False, description="Whether it is stored, and so serves the site's later articles")
