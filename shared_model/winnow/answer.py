"""The shape of a check's answer. The OpenAPI document and the extension's types are made from it."""

from typing import Annotated, Literal, NotRequired, TypedDict

from pydantic import Field

from winnow.claims import Claim
from winnow.explanation.shape import Breakdown, Summary
from winnow.notices.shape import Notice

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
    lean: Annotated[str | None, Field(description="For `unsure`, the class that it leans to.")]
    reason: SkipReason | None
    probabilities: dict[str, float] | None
    breakdown: Breakdown | None
    summary: Summary
    notices: list[Notice]
    model: ModelName
    claims: NotRequired[list[Claim]]
    text: NotRequired[str]
