"""What the look-ups answer."""

from typing import Literal

from pydantic import BaseModel, Field

from winnow_evidence.factchecks.factcheck import FactCheck
from winnow_evidence.factchecks.ratings import Truth, truth_of
from winnow_evidence.updates import Holdings

Kind = Literal["address", "similar", "related", "distant"]
Stance = Literal["repeats", "denies"]


class Match(BaseModel):
    id: str
    claim: str
    rating: str | None = Field(description="In the checker's own words")
    checker: str | None
    claimant: str | None
    title: str | None
    date: str | None
    url: str | None
    finding: Truth | None = Field(description="What the rating says of the claim, if that is clear")
    flag: str | None = Field(description="The id of the user's own flag, if that is the check")
    kind: Kind = Field(
        description="`address`: the check cites this page. `similar`: the text is about this very claim. "
        "`related`: the same subject. `distant`: merely the nearest."
    )
    stance: Stance | None = Field(
        description="Whether the text makes the claim, or denies or debunks it. Null if it does neither."
    )
    sure: bool = Field(description="Whether the match is certain enough to count against the page")
    sentence: str | None = Field(description="The headline or sentence that matched")

    @classmethod
    def of(
        cls,
        check: FactCheck,
        kind: Kind,
        stance: Stance | None = None,
        sentence: str | None = None,
        sure: bool = False,
    ) -> Match:
        shown = {name: getattr(check, name) for name in cls.model_fields if hasattr(check, name)}
        return cls(
            **shown, finding=truth_of(check.rating), kind=kind, stance=stance, sure=sure, sentence=sentence
        )


class CheckHoldings(Holdings):
    limitation: str | None = Field(None, description="What this installation can never match. It is no fault")


class Collection(CheckHoldings):
    checkers: list[str] = Field(description="Who made the checks, the busiest first")


class Findings(CheckHoldings):
    matches: list[Match]
