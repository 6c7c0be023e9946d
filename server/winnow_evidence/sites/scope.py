"""Which entries of a list cover an address."""

import re

from winnow.limits import MAX_URL_CHARS
from winnow_evidence.addresses import address_key, public_suffixes

DEEPEST = 12  # Labels of a host, or segments of a path, that an entry may have.

# These host other people's writing, under a subdomain or a path, but are not on the Public Suffix List.
_PLATFORM = re.compile(
    r"(?:beehiiv|blog|blogger|facebook|fandom|google|instagram|jimdo|linkedin|livejournal|medium|ning|odysee"
    r"|over-blog|patheos|patreon|quora|reddit|rumble|bitchute|squarespace|substack|tiktok|tumblr|twitter"
    r"|typepad|vk|webs|weebly|wix|wordpress|x|youtube)\.com"
    r"|(?:altervista|archive|dreamwidth|neocities)\.org|blogspot(?:\.com?)?\.[a-z]{2,3}"
    r"|ghost\.io|home\.blog|myblog\.it|t\.me"
)


def entry_for(text: str) -> str | None:
    """A list's domain or address as `host` or `host/path`; None if it is neither."""
    text = re.sub(r"^(?://|\*?\.)", "", text.strip())
    place = _place(text if "://" in text else f"https://{text}")
    return place if place and "." in _split(place)[0] and not re.search(r"^[^/]*@|\s", text) else None


def covering(url: str) -> list[str]:
    """The entries that would apply to this page, the most specific first."""
    if not (place := _place(url)):
        return []
    host, path = _split(place)
    segments = re.split("[?#]", path)[0].split("/")[:DEEPEST]
    sections = ["/".join(segments[:depth]) for depth in range(len(segments), 0, -1)]
    wider = (parent + section for parent in _parents(host) for section in sections)
    return list(dict.fromkeys([place, *(entry for entry in wider if not _is_shared(entry))]))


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
    site = public_suffixes().privatesuffix(host) or host
    depths = range(min(len(labels), DEEPEST), site.count("."), -1)
    return [".".join(labels[-depth:]) for depth in depths]


def _is_shared(entry: str) -> bool:
    return _PLATFORM.fullmatch(entry) is not None
