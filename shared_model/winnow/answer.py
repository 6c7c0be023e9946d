"""The shape of a check's answer. The OpenAPI document and the extension's types are made from it."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from winnow.explanation.shape import Breakdown, Summary

SkipReason = Literal["not-an-article", "too-short", "not-english"]


class ModelName(TypedDict):
    name: str


class Answer(TypedDict):
    title: str | None
    url: str | None
    date: str | None
    opinion: bool
    words: int
    verdict: Annotated[str, Field(description="One of the model's classes, `unsure` or `skipped`.")]
    reason: SkipReason | None
    probabilities: dict[str, float] | None
    breakdown: Breakdown | None
    summary: Summary
    model: ModelName
    text: NotRequired[str]
