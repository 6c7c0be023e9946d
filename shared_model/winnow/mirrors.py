"""Archives and translators serve other sites' pages under their own names."""

import re
from urllib.parse import unquote

DEEPEST = 3  # A translation of an archived copy is two.

_ARCHIVED = re.compile(
    r"https?://(?:(?:(?:web|wayback)\.)?archive\.org(?::\d+)?/web/(?:[\d*]+\w*/)?"
    r"|archive\.(?:today|ph|is|li|vn|md|fo)/(?:[\d.-]+|newest|oldest)/)"
    r"(?:(?P<scheme>https?):/+)?(?P<rest>[^/?#]+\..+)",
    re.IGNORECASE,
)
_TRANSLATED_HOST = re.compile(r"https?://(?P<host>[\w-]+)\.translate\.goog(?P<rest>[/?#].*)?", re.IGNORECASE)
_TRANSLATED_QUERY = re.compile(
    r"https?://translate\.google(?:usercontent)?\.(?:com?\.)?[a-z]{2,3}/[^?#]*\?(?:[^#]*&)?u=(?P<url>[^&#]+).*",
    re.IGNORECASE,
)


def original_address(url: str) -> str:
    """The address of the page that this one is a copy of; otherwise itself."""
    for _ in range(DEEPEST):
        url = _unwrapped(url)
    return url


def _unwrapped(url: str) -> str:
    if found := _ARCHIVED.fullmatch(url):
        return f"{found['scheme'] or 'https'}://{found['rest']}"
    if found := _TRANSLATED_HOST.fullmatch(url):
        host = "-".join(part.replace("-", ".") for part in found["host"].split("--"))
        rest = re.sub(r"(?<=[?&])_x_tr_[^&#]*&?", "", found["rest"] or "").rstrip("?&")
        return f"https://{host}{rest}"
    if found := _TRANSLATED_QUERY.fullmatch(url):
        address = unquote(found["url"])
        return address if "://" in address else f"https://{address}"
    return url
