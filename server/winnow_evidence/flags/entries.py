"""What a person may enter, and how much of it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Annotated, Any, Self, TypeVar
from uuid import UUID, uuid4

from pydantic import BaseModel, Field, ValidationError, model_validator
from pydantic_core import PydanticCustomError

from winnow.answer import Answer
from winnow.errors import WinnowError
from winnow.limits import MAX_ARTICLE_CHARS, MAX_TITLE_CHARS, MAX_URL_CHARS
from winnow_evidence.flags.flag import Capture, Finding
from winnow_evidence.flags.values import Address, Text, explain

Model = TypeVar("Model", bound=BaseModel)

# Each fits a spreadsheet's cell, which holds 32,767 characters.
MAX_CHARS = {
    "url": MAX_URL_CHARS,
    "review_url": MAX_URL_CHARS,
    "date": 100,
    "passage": 30_000,
    "claim": 30_000,
    "note": 30_000,
    "sources": 30_000,
    "tags": 2_000,
}


class Entry(Finding, extra="forbid"):
    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        for field, limit in MAX_CHARS.items():
            value = getattr(self, field, None) or ""
            if len("\n".join(value) if isinstance(value, list) else value) > limit:
                raise PydanticCustomError("long", f"{field} is over {limit:,} characters. Shorten it")
        return self


class NewFlag(Entry):
    """A page as `html`, or as `title`, `text` and `date`, with a finding. Resending an `id` is harmless."""

    id: UUID = Field(default_factory=uuid4)
    url: Address
    html: str | None = None
    title: Text | None = None
    text: Text | None = None
    date: Text | None = None
    passage: Text = ""

    def capture(self, check: Callable[..., Answer]) -> Capture:
        """The page and its verdict. A page that `check` refuses can still be flagged."""
        answer: Mapping[str, Any] = {}
        with suppress(WinnowError):
            if self.html:
                answer = check(html=self.html, url=self.url, include_text=True)
            elif self.text:
                answer = check(text=self.text, title=self.title, url=self.url)
        return Capture(
            url=self.url,
            title=(answer.get("title") or self.title or "")[:MAX_TITLE_CHARS],
            text=(answer.get("text") or self.text or "")[:MAX_ARTICLE_CHARS],
            date=answer.get("date") or self.date or None,
            passage=self.passage,
            verdict=answer.get("verdict"),
            reason=answer.get("reason"),
            probabilities=answer.get("probabilities"),
            model=answer.get("model", {}).get("name"),
        )


class Edit(Entry):
    """New values for some fields. With the values they started from in `before`, other edits are kept."""

    before: Finding = Finding()


class Identity(BaseModel):
    """Who signs this installation's flags and edits."""

    name: Annotated[Text, Field(min_length=1, max_length=200)]
    organisation: Annotated[Text, Field(max_length=200)] = ""


def amendment(flag: Finding, given: Finding, removed: Finding) -> Edit:
    """An edit that sets the `given` fields, but adds to the lists and takes the `removed` items from them."""
    values = given.stated()
    for field in ("sources", "tags"):
        held, unwanted = getattr(flag, field), getattr(removed, field)
        if missing := [item for item in unwanted if item not in held]:
            listed = ", ".join(held) or "none"
            raise WinnowError("bad-flag", f"{missing[0]} is not among the flag's {field}. It has {listed}.")
        values[field] = [item for item in held if item not in unwanted] + getattr(given, field)
    return entered(Edit, **values, before=Finding(sources=flag.sources, tags=flag.tags))


def entered(model: type[Model], **values: Any) -> Model:
    try:
        return model.model_validate(values)
    except ValidationError as error:
        raise WinnowError("bad-flag", f"{explain(error)}.") from None
