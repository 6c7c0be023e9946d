"""An explanation's share of the answer."""

from typing import Annotated, TypedDict

from pydantic import Field


class Summary(TypedDict):
    headline: str
    detail: str
    track_record: Annotated[str | None, Field(description="How often this verdict is wrong.")]


class FeatureShare(TypedDict):
    name: str
    label: str
    description: str
    value: float | None
    typical: Annotated[list[float] | None, Field(description="The usual range in reliable reporting.")]
    contribution: float


class GroupShare(TypedDict):
    name: str
    label: str
    contribution: float
    features: list[FeatureShare]


class Reason(TypedDict):
    name: str
    label: str
    text: str
    examples: Annotated[
        list[str], Field(description="Exact parts of the headline or text that show it. Empty for a lack.")
    ]
    contribution: float


class Passage(TypedDict):
    text: str
    why: Annotated[str, Field(description="A few words on why it was picked.")]
    contribution: float


class Vote(TypedDict):
    name: str
    label: str
    probabilities: dict[str, float]


class Breakdown(TypedDict):
    toward: str
    against: str
    exact: Annotated[
        bool, Field(description="Whether `baseline` and the groups' contributions add up to `score`.")
    ]
    baseline: float
    score: Annotated[float, Field(description="The log-odds of `toward` against `against`.")]
    reasons: list[Reason]
    groups: list[GroupShare]
    passages: list[Passage]
    learners: list[Vote]
