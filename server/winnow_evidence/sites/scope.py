"""Where one site ends: which site a page is on, and which entries of a list cover it."""

import re

from winnow.files.links import domain_of
from winnow.limits import MAX_URL_CHARS
from winnow.mirrors import original_address
from winnow_evidence.addresses import address_key
from winnow_evidence.sites import platforms

DEEPEST = 12  # Labels of a host, or segments of a path, that an entry may have.


def entry_for(text: str) -> str | None:
    """A list's domain or address as `host` or `host/path`; None if it is neither."""
    text = re.sub(r"^(?://|\*?\.)", "", text.strip())
    place = _place(text if "://" in text else f"https://{text}")
    return place if place and "." in _split(place)[0] and not re.search(r"^[^/]*@|\s", text) else None


def site_of(url: str) -> str | None:
    """A domain with all its hosts, or one author's part of a platform. None unless `url` is a web address."""
    if not (place := _place(original_address(url))):
        return None
    host, path = _split(place)
    *lower, domain = _parents(host)
    if not platforms.is_platform(domain):
        return domain
    if lower and not platforms.is_own_host(lower[-1]):
        return lower[-1]
    return domain + platforms.author_path(re.split("[?#]", path)[0])


def covering(url: str) -> list[str]:
    """The entries that would apply to this page, the most specific first."""
    if not (place := _place(original_address(url))):
        return []
    host, path = _split(place)
    segments = re.split("[?#]", path)[0].split("/")[:DEEPEST]
    sections = ["/".join(segments[:depth]) for depth in range(len(segments), 0, -1)]
    wider = (parent + section for parent in _parents(host) for section in sections)
    return list(dict.fromkeys([place, *(entry for entry in wider if not platforms.is_platform(entry))]))


def _place(url: str) -> str | None:
    if not (key := address_key(url) if len(url) <= MAX_URL_CHARS else None):
        return None
    host, path = _split(key.lower())
    # `www.nhs.uk` keeps its prefix in a key, as `nhs.uk` is a public suffix, but lists leave it out.
    return re.sub(r"^www\.(?=.*\.)|:\d+$", "", host) + path


def _split(place: str) -> tuple[str, str]:
    host = re.split("[/?#]", place, maxsplit=1)[0]
    return host, place.removeprefix(host)


def _parents(host: str) -> list[str]:
    """The host, and those above it that have the same owner."""
    labels = host.split(".")
    if labels[-1].isdecimal():
        return [host]
    site = domain_of(host)
    depths = range(min(len(labels), DEEPEST), site.count("."), -1)
    return [".".join(labels[-depth:]) for depth in depths]
