"""Who published an article."""

import re
from functools import lru_cache

from winnow.files.links import domain_of

_ARCHIVED = r"(?:\w+://)?web\.archive\.org/web/\w+/"
_HOST = re.compile(
    rf"(?:{_ARCHIVED})?(?:https?:/+)?(?:[^/@\s]*@)?([\w-]+(?:\.[\w-]+)+)\.?(?::\d+)?(?:[/?#]|$)"
)
_UNKNOWN = {"", "-", "?", "n/a", "na", "nan", "none", "null", "unknown"}


def publisher_of(name: str, url: str) -> str | None:
    """The name that the data gives, or else the site of the address."""
    name = " ".join(name.casefold().split())
    if name in _UNKNOWN:
        host = _host(url.strip().lower())
        return host and _site(host)
    return (_host(name) or name).removeprefix("www.")


def _host(address: str) -> str | None:
    found = _HOST.match(address[:2000])
    return found[1] if found else None


@lru_cache(maxsize=1 << 14)
def _site(host: str) -> str:
    """`news.site.co.uk` is `site.co.uk`, but each blog on a platform is a publisher of its own."""
    return domain_of(host)
