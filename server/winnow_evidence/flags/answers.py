"""A flag as the API and `--json` show it."""

from collections.abc import Collection
from typing import Any, Literal, Self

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

    @classmethod
    def of(cls, flag: Flag, user: Author, **more: Any) -> Self:
        """`more` holds a subclass's own fields. The flag's are valid already, and those not declared go."""
        rated = history.rated(flag)
        return cls.model_construct(
            **vars(flag),
            mine=flag.author.id == user.id,
            rated_by=rated and Rater(author=rated.author, mine=rated.author.id == user.id),
            disagrees=flag.contradicts_model,
            **more,
        )


class MatchedFlag(ShownFlag):
    match: Literal["address", "text"]


class ListedFlag(ShownFlag):
    unseen: Unseen | None = Field(description="What colleagues did since the user last looked")


class WholeFlag(ListedFlag, Flag):
    pass


def shown(flag: Flag, user: Author) -> dict[str, Any]:
    """A `ShownFlag`, as JSON data."""
    return ShownFlag.of(flag, user).model_dump(mode="json")


def unseen(flag: Flag, marks: Collection[str]) -> Unseen | None:
    if not marks:
        return None
    return Unseen(new=NEW_FLAG in marks, changes=[change for change in flag.history if change.mark in marks])
