"""What a person may enter, and how much of it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any, Self
from uuid import UUID, uuid4

from pydantic import BaseModel, Field, ValidationError, model_validator
from pydantic_core import PydanticCustomError

from winnow.errors import WinnowError
from winnow.limits import MAX_ARTICLE_CHARS, MAX_TITLE_CHARS, MAX_URL_CHARS
from winnow_evidence.flags.assessing import answer_for
from winnow_evidence.flags.flag import Capture, Casework, Judged
from winnow_evidence.flags.values import AddressOrBlank, Moment, Text, explain

if TYPE_CHECKING:
    from winnow_evidence.assessor import Assessor


# Each but the article fits a spreadsheet's cell, which holds 32,767 characters.
MAX_CHARS = {
    "text": MAX_ARTICLE_CHARS,
    "title": MAX_TITLE_CHARS,
    **dict.fromkeys(("url", "review_url"), MAX_URL_CHARS),
    **dict.fromkeys(("passage", "claim", "explanation", "note", "sources"), 30_000),
    **dict.fromkeys(("tags", "said_where"), 2_000),
    **dict.fromkeys(("claimant", "assignee", "name", "organisation"), 200),
    "date": 100,
}


def excess(field: str, value: object) -> str | None:
    """How a value breaks its field's limit, if it does."""
    text = "\n".join(value) if isinstance(value, list) else value
    limit = MAX_CHARS.get(field, MAX_TITLE_CHARS)
    return f"is over {limit:,} characters" if isinstance(text, str) and len(text) > limit else None


def refuse_excess(values: Iterable[tuple[str, object]]) -> None:
    for field, value in values:
        if fault := excess(field, value):
            raise WinnowError("too-large", f"Its {field} {fault}. Shorten it.")


class Entry(Casework, extra="forbid"):
    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        for field, value in self:
            # What is too long of a page is cut, not refused: nobody typed it.
            if field not in ("html", "title", "text") and (fault := excess(field, value)):
                raise PydanticCustomError("long", f"{field} {fault}. Shorten it")
        return self


class NewFlag(Entry):
    """A page as `html`, or as `title`, `text` and `date`; or a `claim`. Resending an `id` is harmless."""

    id: UUID = Field(default_factory=uuid4)
    created: Moment | None = Field(None, description="When it was made, if it had to wait for the server")
    url: AddressOrBlank = ""
    html: str | None = None
    title: Text | None = None
    text: Text | None = None
    date: Text | None = None
    passage: Text = ""

    @model_validator(mode="after")
    def _is_about_something(self) -> Self:
        if not (self.url or self.claim or self.passage or self.title or self.text):
            raise PydanticCustomError("empty", "A flag needs an address or a claim. Give `url` or `claim`")
        return self

    def capture(self, assessor: Assessor | None) -> Capture:
        """The page and its assessment. Without an assessor, or without a text, only what was given."""
        answer: dict[str, Any] = {}
        judged = Judged()
        if assessor and (self.html or self.text):
            page = {"html": self.html} if self.html else {"text": self.text, "title": self.title}
            answer, judged = answer_for(assessor, **page, url=self.url or None)
        return Capture(
            url=self.url,
            title=(answer.get("title") or self.title or "")[:MAX_TITLE_CHARS],
            text=(answer.get("text") or self.text or "")[:MAX_ARTICLE_CHARS],
            date=answer.get("date") or self.date or None,
            passage=self.passage,
            **dict(judged),
        )


class Edit(Entry):
    """New values for some fields. With the values they started from in `before`, other edits are kept."""

    before: Casework = Casework()


class Identity(BaseModel):
    """Who signs this installation's flags and edits."""

    name: Annotated[Text, Field(min_length=1, max_length=MAX_CHARS["name"])]
    organisation: Annotated[Text, Field(max_length=MAX_CHARS["organisation"])] = ""


def amendment(flag: Casework, given: Casework, removed: Casework) -> Edit:
    """An edit that sets the `given` fields, but adds to the lists and takes the `removed` items from them."""
    values = given.stated()
    for field in ("sources", "tags"):
        held, unwanted = getattr(flag, field), getattr(removed, field)
        if missing := [item for item in unwanted if item not in held]:
            listed = ", ".join(held) or "none"
            raise WinnowError("bad-flag", f"{missing[0]} is not among the flag's {field}. It has {listed}.")
        values[field] = [item for item in held if item not in unwanted] + getattr(given, field)
    return entered(Edit, **values, before=Casework(sources=flag.sources, tags=flag.tags))


def entered[Model: BaseModel](model: type[Model], **values: Any) -> Model:
    try:
        return model.model_validate(values)
    except ValidationError as error:
        raise WinnowError("bad-flag", f"{explain(error)}.") from None
