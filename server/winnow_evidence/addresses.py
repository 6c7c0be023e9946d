"""One key for all the addresses of an article.

Only the address counts. A page's `rel=canonical` is its author's word, and could name anyone's article.
"""

import re
from functools import lru_cache
from urllib.parse import SplitResult, parse_qsl, quote, unquote_to_bytes, urlencode, urlsplit

import idna

from winnow.files.links import domain_of
from winnow.mirrors import original_address

_EDITION_LABEL = re.compile(r"www\d*|m|mobile|amp")
_AMP_CACHE = re.compile(
    r"^https?://(?:[\w-]+\.cdn\.ampproject\.org/[cv]|(?:www\.)?google\.(?:com?\.)?[a-z]{2,3}/amp)/(?:s/)?(?=.)",
    re.IGNORECASE,
)
_AMP_SUFFIX = re.compile(r"(?<=.)(?:(?:\.amp)+(?=(?:\.html?)?$)|(?:[-_]amp)+(?=\.html?$))")
_NEEDS_NO_QUOTING = re.compile(r"[\w.~/@:,+-]*", re.ASCII)
_INDEX_PAGE = re.compile(r"(?:index|amp)\.(?:html?|php)")
_TRACKER = re.compile(
    r"(?:utm|at|ns|mc|pk|mtm|hsa|itm|guce|oly|vero|amp|__twitter|__cft|__tn)_.*|_(?:ga|gl|gsa|hsenc|hsmi|amp)"
    r"|(?:fb|g|d|ms|tw|tt|y)clid|[gw]braid|gad_source|srsltid|igsh(?:id)?|mibextid|mkt_tok|guccounter"
    r"|smid|smtyp|cmp|cmpid|ocid|icid|ncid|mbid|ito|xtor|taid|ref_src|ref_url|referr?er|wt\.mc_id|wt_mc"
    r"|amp|usqp|aoh|ampshare|triedredirect|unlocked_article_code"
)
_EDITION_PARAMETERS = {("m", "0"), ("m", "1"), ("outputtype", "amp"), ("output", "amp"), ("format", "amp")}
# These name a referrer (`ref=newsletter`) on most sites, and the article (`ref=5120`) on a few.
_TRACKER_UNLESS_NUMBERED = {"ref", "source", "src", "share", "via"}


def host_of(url: str) -> str | None:
    """The host in lower-case ASCII, without `www.`, `m.` and the like; None unless `url` is a web address."""
    parts = _split(url)
    return _plain_host(parts.hostname) if parts and parts.hostname else None


@lru_cache(maxsize=16)  # One job asks about the same address several times running.
def address_key(url: str) -> str | None:
    """What the variants of a web address share, as `host/path?query`; None for anything else."""
    parts = _split(url)
    if not (parts and parts.hostname and (host := _plain_host(parts.hostname))):
        return None
    port = "" if parts.port in (None, 80, 443) else f":{parts.port}"
    query = parts.query and _plain_query(parts.query)
    route = parts.fragment.removeprefix("!").rstrip("/")  # Some sites choose the article with `#/story/7`.
    return (
        f"{host}{port}{_plain_path(parts.path, has_query=bool(query))}"
        + (f"?{query}" if query else "")
        + (f"#{route}" if route.startswith("/") else "")
    )


def page_keys(url: str) -> list[str]:
    """The keys that evidence on a page may be under: its own, and its original's if it is in an archive."""
    return list(dict.fromkeys(filter(None, map(address_key, (url, original_address(url))))))


def _split(url: str) -> SplitResult | None:
    try:
        url.encode()
        # Browsers read a backslash as a slash, so it must not hide the real host.
        parts = urlsplit(_AMP_CACHE.sub("https://", url.strip().replace("\\", "/")))
        _ = parts.port
    except ValueError:
        return None
    return parts if parts.scheme in ("http", "https") else None


@lru_cache(maxsize=4096)
def _plain_host(host: str) -> str | None:
    if ":" in host:
        return f"[{host}]"
    try:
        host = (host if host.isascii() else idna.encode(host, uts46=True).decode()).rstrip(".")
    except UnicodeError:
        return None
    if not re.fullmatch(r"[\w-]+(?:\.[\w-]+)*", host):
        return None
    if not any(map(_EDITION_LABEL.fullmatch, host.split("."))):
        return host
    # `m.me` and `amp.blogspot.com` are sites of their own, not editions of `me` and `blogspot.com`.
    site = domain_of(host)
    labels = host.removesuffix(site).split(".")[:-1]
    return ".".join([*(label for label in labels if not _EDITION_LABEL.fullmatch(label)), site])


def _plain_path(path: str, *, has_query: bool) -> str:
    segments = [segment for segment in path.split("/") if segment]
    if not _NEEDS_NO_QUOTING.fullmatch(path):
        segments = [quote(unquote_to_bytes(segment), safe="@:,+") for segment in segments]
    segments = [_AMP_SUFFIX.sub("", segment) if "amp" in segment else segment for segment in segments]
    plain = [segment for segment in segments if segment != "amp"]
    while plain and _INDEX_PAGE.fullmatch(plain[-1]):
        plain.pop()
    if not (plain or has_query) and "amp" in segments:
        return "/amp"  # A page of that name, not the front page.
    return "".join(f"/{segment}" for segment in plain)


def _plain_query(query: str) -> str:
    pairs = parse_qsl(query, keep_blank_values=True, errors="surrogateescape")
    kept = [(name, value) for name, value in pairs if not _is_noise(name.lower(), value)]
    return urlencode(sorted(kept, key=lambda pair: pair[0]), errors="surrogateescape")


def _is_noise(name: str, value: str) -> bool:
    if name in _TRACKER_UNLESS_NUMBERED:
        return not re.search(r"\d", value)
    return bool(_TRACKER.fullmatch(name)) or (name, value.lower()) in _EDITION_PARAMETERS
