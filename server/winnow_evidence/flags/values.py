"""The kinds of value a flag holds, each tidied once on its way in."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, ValidationError
from pydantic_core import PydanticCustomError

from winnow.files.dates import plain_date
from winnow.files.links import with_scheme
from winnow_evidence.addresses import address_key

_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


def now() -> str:
    return written(datetime.now(UTC))


def explain(error: ValidationError) -> str:
    first = error.errors()[0]
    return ": ".join(filter(None, [".".join(map(str, first["loc"])), first["msg"]]))


def written(moment: datetime) -> str:
    """A time with no zone is taken as UTC."""
    universal = moment.astimezone(UTC) if moment.tzinfo else moment
    return universal.replace(tzinfo=None).isoformat(timespec="milliseconds") + "Z"


@lru_cache(maxsize=256)  # An import signs everything at one time.
def _moment(text: str) -> str:
    with suppress(ValueError, OverflowError):
        if "1970" <= (moment := written(datetime.fromisoformat(text))) < "9000":
            return moment
    raise PydanticCustomError("moment", "should be a time written like 2026-03-14T09:30:00Z")


def _day(text: str) -> str:
    if text and not (day := plain_date(text)):
        raise PydanticCustomError("day", "should be a date written like 2026-03-14")
    return text and day


def _storable(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    try:
        value.encode()  # Many times faster than looking for half a character.
    except UnicodeEncodeError:
        value = _HALF_CHARACTER.sub("\ufffd", value)
    return value.replace("\0", "\ufffd").replace("\r\n", "\n").replace("\r", "\n").strip()


def _address(url: str) -> str:
    url = with_scheme(url)
    if not address_key(url):
        raise _no_address(url, "Give one that starts with http:// or https://")
    return re.sub(r"\s", lambda space: "".join(f"%{byte:02X}" for byte in space[0].encode()), url)


def _sources(lines: list[str]) -> list[str]:
    """A line may hold several addresses, but no other words: they would end up inside a link."""
    for line in lines:
        if not all(address_key(with_scheme(word)) for word in line.split()):
            raise _no_address(line, "Give addresses that start with https://, and put the rest in the note")
    return _distinct([with_scheme(word) for line in lines for word in line.split()])


def _no_address(text: str, remedy: str) -> PydanticCustomError:
    fault = f"“{text[:80]}” is not a web address. {remedy}"
    return PydanticCustomError("address", "{fault}", {"fault": fault})


def _distinct(items: list[str]) -> list[str]:
    return list(dict.fromkeys(items))


def _tags(items: list[str]) -> list[str]:
    tags = (" ".join(tag.lower().split()) for item in items for tag in re.split("[,;]", item))
    return _distinct([tag for tag in tags if tag])


Text = Annotated[str, BeforeValidator(_storable)]
Moment = Annotated[Text, AfterValidator(_moment)]
DayOrBlank = Annotated[Text, AfterValidator(_day)]
AddressOrBlank = Annotated[Text, AfterValidator(lambda url: url and _address(url))]
Addresses = Annotated[list[Text], AfterValidator(_sources)]
Tags = Annotated[list[Text], AfterValidator(_tags)]
Rating = Literal["false", "misleading", "unproven", "satire", "true", "missing-context"]
Status = Literal["to-check", "in-progress", "done"]


def in_words(rating: str | None) -> str:
    return (rating or "unrated").replace("-", " ").capitalize()
