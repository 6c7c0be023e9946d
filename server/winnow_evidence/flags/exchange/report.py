"""What an import or a sync changed."""

from collections.abc import Iterator
from uuid import UUID

from pydantic import BaseModel, Field

from winnow.terminal import plain
from winnow_evidence.flags import history
from winnow_evidence.flags.flag import BLANK, Author, Flag
from winnow_evidence.flags.values import Rating, in_words

MOST_PROBLEMS = 20
MOST_RATINGS = 200


class Rerating(BaseModel):
    id: UUID
    title: str
    field: str = "rating"
    before: Rating | None
    after: Rating | None
    author: Author
    words: str


class ImportReport(BaseModel):
    """`repeats` count among the `added`, and the counts from `rerated` to `conflicts` among the `updated`."""

    added: int = 0
    updated: int = 0
    unchanged: int = 0
    repeats: int = 0
    rerated: int = 0
    deleted: int = 0
    restored: int = 0
    conflicts: int = 0
    failed: int = 0
    changes: list[Rerating] = Field(default=[], description="The first of the ratings that changed")
    edited: dict[str, int] = Field(default={}, description="In how many flags each field changed")
    problems: list[str] = Field(default=[], description="Tells of the first that `failed`")
    columns: dict[str, str] = Field(
        default={}, description="The column of a table that was taken for each field"
    )
    ignored: list[str] = Field(default=[], description="Its other columns")
    left_out: int = Field(default=0, description="Values that could not be used, in rows that were kept")
    remarks: list[str] = Field(default=[], description="Names those values")

    @property
    def summary(self) -> str:
        if not (self.added or self.updated or self.unchanged or self.failed):
            return "The file holds no flags."
        remarks = {
            "on a page that the author had already flagged: both are kept": self.repeats,
            "now deleted, which can be undone": self.deleted,
            "back from Deleted": self.restored,
            "with conflicting edits: the later value shows, a note keeps both, and the history has all": (
                self.conflicts
            ),
            "could not be read": self.failed,
        }
        words = [f"{self.added:,} added, {self.updated:,} updated, {self.unchanged:,} already here."]
        words += [f"{count:,} {remark}." for remark, count in remarks.items() if count]
        if self.ignored:
            words.append(f"Ignored columns: {', '.join(self.ignored)}.")
        return plain(" ".join(words))

    def details(self) -> Iterator[str]:
        """Lines for a terminal, below the summary."""
        if self.columns:
            taken = (name if name == field else f"{name} as {field}" for field, name in self.columns.items())
            yield plain(f"Columns: {', '.join(taken)}.")
        yield from self.remarks
        if self.edited:
            yield f"Changed: {', '.join(f'{field} in {count:,}' for field, count in self.edited.items())}."
        yield from (f"{change.id.hex[:8]}  {change.words}" for change in self.changes)
        if more := self.rerated - len(self.changes):
            yield f"Ratings changed besides these: {more:,}. Each flag's history has them."

    def fail(self, problem: str) -> None:
        self.failed += 1
        self.problems = [*self.problems, problem][:MOST_PROBLEMS]

    def compare(self, old: Flag, new: Flag) -> None:
        fields = [field for field in BLANK if getattr(old, field) != getattr(new, field)]
        if not fields and old.updated == new.updated and old.text == new.text:
            self.unchanged += 1
            return
        self.updated += 1
        self.deleted += new.deleted and not old.deleted
        self.restored += old.deleted and not new.deleted
        self.conflicts += history.conflicts(new) > history.conflicts(old)
        for field in fields:
            self.edited[field] = self.edited.get(field, 0) + 1
        if "rating" in fields and (change := history.last_change(new, "rating")):
            self.rerated += 1
            if len(self.changes) < MOST_RATINGS:
                self.changes.append(_rerating(old, new, change.author))


def _rerating(old: Flag, new: Flag, author: Author) -> Rerating:
    title, who = new.heading[:100], str(author) or "Someone with no name yet"
    words = f"{who} changed “{title}” from {in_words(old.rating)} to {in_words(new.rating)}."
    if old.review_url:
        words += f" It is published at {old.review_url}"
    return Rerating(
        id=new.id, title=title, before=old.rating, after=new.rating, author=author, words=plain(words)
    )
