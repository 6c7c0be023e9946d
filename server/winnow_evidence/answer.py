"""The shape of an assessed answer. The OpenAPI document and the extension's types are made from it."""

from typing import Literal

from pydantic import BaseModel, Field

from winnow.answer import Answer
from winnow.notices.shape import NoticeKind
from winnow_evidence.factchecks.answers import Findings
from winnow_evidence.flags.answers import MatchedFlag
from winnow_evidence.sites.checks.answers import SiteCheck
from winnow_evidence.sites.lists.answers import Ratings

Outcome = Literal["warning", "satire", "caution", "clear", "unsure", "skipped"]
Basis = Literal["person", "notice", "list", "site", "fact-check", "writing"]
Offer = Literal["main", "available"]


class SiteEvidence(Ratings):
    site: str | None = Field(description="The page's domain, or its author's part of a platform")
    check: SiteCheck | None
    offer: Offer | None = Field(None, description="How prominently to offer a site check, if at all")


class Evidence(BaseModel):
    flags: list[MatchedFlag] | None = Field(description="Null without the token.")
    problem: str | None = Field(description="Why the flags can't be read.")
    factchecks: Findings
    sites: SiteEvidence


class Assessment(BaseModel):
    outcome: Outcome
    basis: Basis = Field(description="The kind of finding that decided")
    headline: str = Field(description="The outcome and its basis, short enough for a badge")
    detail: str = Field(description="Why, in a sentence or two")
    next_step: str
    notice: NoticeKind | None = Field(description="The kind of the notice that decided, if one did")


class AssessedAnswer(Answer):
    assessment: Assessment
    flags: list[MatchedFlag] | None
    problem: str | None
    factchecks: Findings
    sites: SiteEvidence
