"""A flag: a page or a claim as it was, what people make of it, and who changed what."""

import json
from datetime import datetime
from hashlib import blake2b
from typing import Any, Literal, Self
from uuid import UUID

from pydantic import BaseModel, Field, FiniteFloat, TypeAdapter, model_validator

from winnow.terminal import plain
from winnow_evidence.flags.values import (
    Addresses,
    AddressOrBlank,
    DayOrBlank,
    Moment,
    Rating,
    Status,
    Tags,
    Text,
)

_VERDICT_EXPECTED = {
    "false": "unreliable",
    "misleading": "unreliable",
    "satire": "satire",
    "true": "reliable",
}


class Author(BaseModel, frozen=True):
    """`id` stands for an installation, so that flags stay their author's under any name or none."""

    id: Text = ""
    name: Text = ""
    organisation: Text = ""

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.name, self.organisation)))


class KeptAssessment(BaseModel):
    """Winnow's assessment of a page, people's ratings aside."""

    outcome: Text
    basis: Text
    headline: Text


class Judged(BaseModel):
    """What Winnow made of the page."""

    verdict: Text | None = None
    reason: Text | None = None
    probabilities: dict[Text, FiniteFloat] | None = None
    model: Text | None = None
    assessment: KeptAssessment | None = None


class Subject(Judged):
    url: AddressOrBlank = Field(default="", description="Empty for a claim that was not made on a page")
    title: Text = ""
    date: Text | None = None
    passage: Text = ""


class Capture(Subject):
    """The page, and Winnow's answer, at the time of flagging. Never edited."""

    text: Text = ""


class Casework(BaseModel):
    """What people can edit."""

    rating: Rating | None = None
    claim: Text = ""
    claimant: Text = ""
    said_where: Text = ""
    said_on: DayOrBlank = ""
    explanation: Text = Field(default="", description="Public")
    note: Text = Field(default="", description="Private")
    sources: Addresses = Field(default_factory=list)
    tags: Tags = Field(default_factory=list)
    review_url: AddressOrBlank = ""
    verdict_wrong: bool = False
    assignee: Text = ""
    status: Status = "to-check"
    deleted: bool = False

    def stated(self) -> dict[str, Any]:
        """The editable fields that were given, as against those left at their defaults."""
        return {field: getattr(self, field) for field in BLANK if field in self.model_fields_set}


BLANK: dict[str, Any] = Casework().model_dump()
_KINDS: dict[str, TypeAdapter[Any]] = {
    name: TypeAdapter(field.rebuild_annotation()) for name, field in Casework.model_fields.items()
}


class Change(BaseModel):
    """One edit of one field."""

    at: Moment
    author: Author
    field: Literal[
        "rating",
        "claim",
        "claimant",
        "said_where",
        "said_on",
        "explanation",
        "note",
        "sources",
        "tags",
        "review_url",
        "verdict_wrong",
        "assignee",
        "status",
        "deleted",
    ]
    before: Any
    after: Any
    lag: int = Field(
        default=0, ge=0, description="Milliseconds that put it after all that its author had seen"
    )
    saw: list[Text] = Field(default_factory=list, description="Of a deletion: the changes that it took")
    sheet: Text | None = Field(
        default=None, description="Stands for the table that the value came from, if any"
    )
    corrects: bool = Field(default=False, description="Whether that table had held `before` in the same cell")

    @model_validator(mode="after")
    def _values_suit_the_field(self) -> Self:
        self.before, self.after = map(_KINDS[self.field].validate_python, (self.before, self.after))
        return self

    @property
    def turn(self) -> int:
        """Its place in the history."""
        return milliseconds(self.at) + self.lag

    @property
    def deletes(self) -> bool:
        return self.field == "deleted" and bool(self.after)

    @property
    def mark(self) -> str:
        """A short name that gives nothing of its values away."""
        return blake2b(f"{self.turn} {self.author.id} {self.field}".encode(), digest_size=6).hexdigest()

    def line(self) -> str:
        """The change as a terminal shows it."""
        before, after = (json.dumps(value, ensure_ascii=False) for value in (self.before, self.after))
        return plain(f"{self.field}: {after} (was {before})")


def milliseconds(moment: str) -> int:
    return round(datetime.fromisoformat(moment).timestamp() * 1000)


class FlagOutline(Subject, Casework):
    """A flag without its two long parts: the article and the history."""

    id: UUID
    author: Author
    created: Moment
    updated: Moment
    imported: Moment | None = Field(default=None, description="When it came from a file that had no history")

    @property
    def heading(self) -> str:
        return self.claim or self.passage or self.title or self.url

    @property
    def contradicts_model(self) -> bool:
        """Whether a person called the verdict wrong, or rated the whole page against a definite one."""
        if self.verdict_wrong:
            return True
        expected = _VERDICT_EXPECTED.get(self.rating or "")
        if self.passage or not expected:
            return False
        return self.verdict in _VERDICT_EXPECTED.values() and self.verdict != expected

    def line(self) -> str:
        """The flag as a terminal shows it."""
        status = "deleted" if self.deleted else self.status
        about = [
            self.url,
            self.passage or self.title or self.claim,
            f"[{self.assessment.outcome}]" if self.assessment else "",
            self.assignee and f"For: {self.assignee}",
            self.note and f"Note: {self.note}",
        ]
        start = f"{self.id.hex[:8]}  {self.created[:10]}  {self.rating or 'unrated':<15}  {status:<11}"
        return plain("  ".join([start, *filter(None, about)]))


class Flag(FlagOutline, Capture):
    """Its casework and `updated` follow from its history."""

    history: list[Change] = Field(default_factory=list)
