"""A flag: a page as it was, what people make of it, and who changed what."""

import json
from typing import Any, Literal, Self
from uuid import UUID

from pydantic import BaseModel, FiniteFloat, model_validator

from winnow.terminal import plain
from winnow_evidence.flags.values import (
    Address,
    Addresses,
    AddressOrBlank,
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


class Capture(BaseModel):
    """The page, and the model's answer, at the time of flagging. Never edited."""

    url: Address
    title: Text = ""
    date: Text | None = None
    passage: Text = ""
    verdict: Text | None = None
    reason: Text | None = None
    probabilities: dict[Text, FiniteFloat] | None = None
    model: Text | None = None
    text: Text = ""


class Finding(BaseModel):
    """What people can edit."""

    rating: Rating | None = None
    claim: Text = ""
    note: Text = ""
    sources: Addresses = []
    tags: Tags = []
    review_url: AddressOrBlank = ""
    verdict_wrong: bool = False
    status: Status = "to-check"
    deleted: bool = False

    def stated(self) -> dict[str, Any]:
        """The editable fields that were given, as against those left at their defaults."""
        return {field: getattr(self, field) for field in BLANK if field in self.model_fields_set}


BLANK: dict[str, Any] = Finding().model_dump()


class Change(BaseModel):
    """One edit of one field. A deletion also says how many edits its author had `seen`."""

    at: Moment
    author: Author
    field: Literal[
        "rating", "claim", "note", "sources", "tags", "review_url", "verdict_wrong", "status", "deleted"
    ]
    before: Any
    after: Any
    seen: int = 0

    @model_validator(mode="after")
    def _values_suit_the_field(self) -> Self:
        self.before, self.after = (
            getattr(Finding.model_validate({self.field: value}), self.field)
            for value in (self.before, self.after)
        )
        return self

    def line(self) -> str:
        """The change as a terminal shows it."""
        before, after = (json.dumps(value, ensure_ascii=False) for value in (self.before, self.after))
        return plain(f"{self.field}: {after} (was {before})")


class Flag(Capture, Finding):
    """Its finding and `updated` follow from its history."""

    id: UUID
    author: Author
    created: Moment
    updated: Moment
    history: list[Change] = []

    @property
    def contradicts_model(self) -> bool:
        """Whether a person called the verdict wrong, or rated the whole page against a definite one."""
        if self.verdict_wrong:
            return True
        expected = _VERDICT_EXPECTED.get(self.rating or "")
        if self.passage or not expected:
            return False
        return self.verdict in _VERDICT_EXPECTED.values() and self.verdict != expected

    @property
    def rated(self) -> Change | None:
        """The change that gave the present rating, whose author need not be the flag's."""
        ratings = (change for change in reversed(self.history) if change.field == "rating")
        return next(ratings, None) if self.rating else None

    def without_notes(self) -> dict[str, Any]:
        """The flag as JSON data with no note in it, present or past."""
        data = self.model_dump(mode="json", exclude={"note"})
        data["history"] = [change for change in data["history"] if change["field"] != "note"]
        return data

    def line(self) -> str:
        """The flag as a terminal shows it."""
        status = "deleted" if self.deleted else self.status
        about = filter(None, [self.url, self.passage or self.title, self.note and f"Note: {self.note}"])
        start = f"{self.id.hex[:8]}  {self.created[:10]}  {self.rating or 'unrated':<10}  {status:<11}"
        return plain("  ".join([start, *about]))

    def shown_to(self, user: Author, *, whole: bool = False) -> dict[str, Any]:
        data = self.model_dump(mode="json", exclude=None if whole else {"text", "history"})
        rater = self.rated and self.rated.author
        return data | {
            "mine": self.author.id == user.id,
            "rated_by": rater and {"author": rater.model_dump(), "mine": rater.id == user.id},
            "disagrees": self.contradicts_model,
        }
