"""Web addresses, as people write them."""

import re
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

if TYPE_CHECKING:
    from publicsuffixlist import PublicSuffixList

_SCHEMELESS = re.compile(r"(?P<host>(?:[\w-]{1,63}\.){1,9}[^\W\d_][\w-]+)(?::\d+)?(?P<rest>[/?#].*)?")
_RESERVED_ENDINGS = (".example", ".test")
_WRAPPINGS = [
    re.compile(r"""=HYPERLINK\(\s*"([^"]+)".*""", re.IGNORECASE),  # A spreadsheet's formula.
    re.compile(r"\[[^\]]*\]\((\S+)\)"),  # Markdown.
    re.compile(r"""[<"'“](\S+)[>"'”]"""),
]


@cache
def public_suffixes() -> PublicSuffixList:
    from publicsuffixlist import PublicSuffixList

    return PublicSuffixList()


def domain_of(host: str) -> str:
    """The part of a host that its owner registered; itself if it has no such part."""
    return str(public_suffixes().privatesuffix(host) or host)


def with_scheme(text: str) -> str:
    """People write `reuters.com` and `a.example/story` for addresses. Any other text stays as it is."""
    written = _SCHEMELESS.fullmatch(text)
    if written and (written["rest"] or _is_host(written["host"].lower())):
        return f"https://{text}"
    return text


def _is_host(name: str) -> bool:
    """A name with dots could as well be a file's or a person's."""
    if name.startswith("www.") or name.endswith(_RESERVED_ENDINGS):
        return True
    return public_suffixes().publicsuffix(name, accept_unknown=False) is not None


def web_address(text: str) -> str | None:
    """The http or https address that the text is, or None."""
    text = text.strip()
    bare = next((found[1] for wrapping in _WRAPPINGS if (found := wrapping.fullmatch(text))), text)
    address = with_scheme(bare)
    try:
        parts = urlsplit(address)
    except ValueError:
        return None
    is_web = parts.scheme in ("http", "https") and parts.hostname and " " not in parts.netloc
    return address if is_web else None
