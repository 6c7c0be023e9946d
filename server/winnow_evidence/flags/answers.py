"""A flag as the API and `--json` show it."""

from collections.abc import Collection
from typing import Any, Literal

from pydantic import BaseModel, Field

from winnow_evidence.flags import history
from winnow_evidence.flags.flag import Author, Change, Flag, FlagOutline

NEW_FLAG = ""  # Among the marks of unseen changes, this one stands for the flag itself.


class Rater(BaseModel):
    author: Author
    mine: bool


class Unseen(BaseModel):
    new: bool
    changes: list[Change]


class ShownFlag(FlagOutline):
    mine: bool
    rated_by: Rater | None
    disagrees: bool


class MatchedFlag(ShownFlag):
    match: Literal["address", "text"]


class ListedFlag(ShownFlag):
    unseen: Unseen | None = Field(description="What colleagues did since the user last looked")


class WholeFlag(ListedFlag, Flag):
    pass


def shown(flag: Flag, user: Author, *, whole: bool = False) -> dict[str, Any]:
    """A `ShownFlag`, as JSON data."""
    rated = history.rated(flag)
    return flag.model_dump(mode="json", exclude=None if whole else {"text", "history"}) | {
        "mine": flag.author.id == user.id,
        "rated_by": rated and {"author": rated.author.model_dump(), "mine": rated.author.id == user.id},
        "disagrees": flag.contradicts_model,
    }


def unseen(flag: Flag, marks: Collection[str]) -> dict[str, Any] | None:
    if not marks:
        return None
    changes = [change for change in flag.history if change.mark in marks]
    return Unseen(new=NEW_FLAG in marks, changes=changes).model_dump(mode="json")
