"""The shape of a check's answer, for the OpenAPI document."""

from typing import Literal

from pydantic import BaseModel, Field


class Summary(BaseModel):
    headline: str
    detail: str
    track_record: str | None = Field(description="How often this verdict is wrong.")


class Feature(BaseModel):
    name: str
    label: str
    description: str
    value: float | None
    typical: tuple[float, float] | None = Field(description="The usual range in reliable reporting.")
    contribution: float


class Group(BaseModel):
    name: str
    label: str
    contribution: float
    features: list[Feature]


class Reason(BaseModel):
    name: str
    label: str
    text: str
    contribution: float


class Passage(BaseModel):
    text: str
    contribution: float


class Learner(BaseModel):
    name: str
    label: str
    probabilities: dict[str, float]


class Breakdown(BaseModel):
    toward: str
    against: str
    exact: bool = Field(description="Whether `baseline` and the groups' contributions add up to `score`.")
    baseline: float
    score: float = Field(description="The log-odds of `toward` against `against`.")
    reasons: list[Reason]
    groups: list[Group]
    passages: list[Passage]
    learners: list[Learner]


class ModelName(BaseModel):
    name: str


class Answer(BaseModel):
    title: str | None
    url: str | None
    date: str | None
    opinion: bool
    words: int
    verdict: str = Field(description="One of the model's classes, `unsure` or `skipped`.")
    reason: Literal["not-an-article", "too-short", "not-english"] | None
    summary: Summary
    probabilities: dict[str, float] | None
    breakdown: Breakdown | None
    model: ModelName
    text: str | None = None
