"""What the look-ups answer."""

from typing import Literal

from pydantic import BaseModel, Field

from winnow_evidence.factchecks.factcheck import FactCheck
from winnow_evidence.updates import Holdings

Kind = Literal["address", "similar", "related", "distant"]


class Match(BaseModel):
    id: str
    claim: str
    rating: str | None = Field(description="In the checker's own words")
    checker: str | None
    claimant: str | None
    title: str | None
    date: str | None
    url: str | None
    kind: Kind = Field(
        description="`address`: the check cites this page. `similar`: the text repeats the claim, perhaps to "
        "debunk it. `related`: the same subject. `distant`: merely the nearest."
    )
    sentence: str | None = Field(description="The headline or sentence that matched")

    @classmethod
    def of(cls, check: FactCheck, kind: Kind, sentence: str | None = None) -> "Match":
        shown = {name: getattr(check, name) for name in cls.model_fields if hasattr(check, name)}
        return cls(**shown, kind=kind, sentence=sentence)


class Findings(Holdings):
    matches: list[Match]
