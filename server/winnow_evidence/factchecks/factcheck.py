"""One published check of one claim, tidied on its way in."""

import hashlib
import html
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from datetime import date
from functools import lru_cache

from pydantic import BaseModel, Field

from winnow.limits import MAX_URL_CHARS
from winnow.mirrors import original_address
from winnow.terminal import plain
from winnow_evidence.addresses import address_key, host_of

MAX_CLAIM_CHARS = 10_000
MAX_LABEL_CHARS = 1_000

_ENTITY = re.compile(r"&#?\w{1,8};")
_WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True, slots=True)
class FactCheck:
    """`appearances` are the address keys of the pages that made the claim. A user's own check is a `flag`."""

    claim: str
    id: str = ""
    rating: str | None = None
    checker: str | None = None
    claimant: str | None = None
    title: str | None = None
    date: str | None = None
    url: str | None = None
    appearances: tuple[str, ...] = ()
    flag: str | None = None

    @property
    def text(self) -> str:
        """What is searched. A title often names what its claim only points at."""
        return f"{self.claim} {self.title}" if self.title and self.title != self.claim else self.claim

    @property
    def wording(self) -> str:
        """Shared by one checker's copies of a claim, however they are punctuated."""
        return f"{_words(self.checker)}|{_words(self.claim)}"

    @property
    def key(self) -> str:
        """The same for a check in whichever file it comes. One page may check several claims."""
        if self.url:
            identity = f"{_address(self.url)}|{_words(self.claim)}"
        else:
            identity = f"{self.wording}|{_words(self.title)}|{_words(self.claimant)}|{self.date}"
        return hashlib.blake2b(identity.encode(), digest_size=10).hexdigest()

    def updated_by(self, later: FactCheck) -> FactCheck:
        """A later copy corrects this one and fills its gaps, but leaves its id."""
        given = {field.name: value for field in fields(self) if (value := getattr(later, field.name))}
        given["id"] = self.id or later.id
        given["appearances"] = tuple(dict.fromkeys(self.appearances + later.appearances))
        return replace(self, **given)


class CheckFilter(BaseModel):
    """Which checks to search. One with no date passes no test of its date."""

    since: date | None = Field(default=None, strict=False)
    until: date | None = Field(default=None, strict=False)
    checker: str | None = Field(default=None, max_length=MAX_LABEL_CHARS, description="A part of the name")

    def admitted(self, checks: Iterable[Sequence[str | None]]) -> list[bool]:
        """Each check is given as its checker and its date."""
        name = (self.checker or "").casefold()
        since, until = (str(day or "") for day in (self.since, self.until))
        return [
            name in (checker or "").casefold()
            and (since <= day <= (until or day) if day else not (since or until))
            for checker, day in checks
        ]


def tidy_check(claim: str, url: str, appearances: Iterable[str], **labels: str) -> FactCheck | None:
    """None if there is no claim to speak of. Whatever else is unusable is dropped."""
    claim = _tidy(claim) if len(claim) <= MAX_CLAIM_CHARS else ""
    if not _WORD.search(claim):
        return None
    own = _address(url)
    given = {name: _label(value[:MAX_LABEL_CHARS]) or None for name, value in labels.items()}
    keys = dict.fromkeys(_address(original_address(address.strip())) for address in appearances)
    return FactCheck(
        claim,
        id=given.pop("id", None) or "",
        checker=given.pop("checker", None) or (host_of(url) if own else None),
        url=plain(url.strip()).replace(" ", "%20") if own else None,
        # Checkers sometimes give just the site where a claim appeared, which says nothing of its front page.
        appearances=tuple(key for key in keys if key and key != own and re.search("[/?]", key)),
        **given,
    )


@lru_cache(maxsize=16)  # A check's own address is read for its key too.
def _address(url: str) -> str | None:
    return address_key(url) if 0 < len(url) <= MAX_URL_CHARS else None


def _tidy(text: str) -> str:
    """Feeds keep the `&quot;` of the pages they were read from."""
    return " ".join(plain(_ENTITY.sub(lambda entity: html.unescape(entity[0]), text)).split())


_label = lru_cache(maxsize=1000)(_tidy)  # Ratings, checkers and dates recur.


def _words(text: str | None) -> str:
    return " ".join(_WORD.findall((text or "").casefold()))
