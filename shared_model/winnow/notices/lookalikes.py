"""Addresses that imitate an outlet whose name the page uses.

Namesakes and national editions are many, so sharing a name is not enough. The address must be made to be
misread: the outlet's own with something added, its name under an ending that anyone can buy, or a typo.
"""

import csv
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from winnow.files.links import public_suffixes
from winnow.page import Page
from winnow.text.lexicons import TAGS

# Libraries and caches serve an outlet's real pages under its name and theirs.
_RELAY = re.compile(
    r"proxy|\.(?:edu|gov|(?:ac|edu|gov)\.\w\w|oclc\.org|openathens\.net|ampproject\.org|goog|cloudflare\.net"
    r"|onion)$"
)
# Endings that anyone can buy, and that pass for an outlet's. Under any other, a namesake is likelier.
_OPEN_ENDING = re.compile(
    r"co|com\.(?:co|de|se)|co\.com|cc|cm|om|pm|ws|to|pw|su|tk|ml|ga|cf|gq|cx|news|live|today|press|media"
    r"|report"
    r"|world|online|site|website|info|biz|xyz|top|ltd|work|pro|life|fun|cfd|sbs|icu|click|link|buzz|vip|blog"
    r"|agency"
    r"|(?:blogspot|wordpress)\.com|(?:pages|workers)\.dev|(?:vercel|netlify|web)\.app"
)
_PADDING = re.compile(
    r"(?:24|247|365|the|www|com|co|uk|us|usa|org|net|news|breaking|live|today|daily|online|world|official"
    r"|latest|reports?|updates?|alerts?|finance|money|business|health|trending|exclusive|story|article|now"
    r"|web|edition|channel){1,4}"
)
# Local papers are "The Daily" something, and local stations have a number.
_NAMESAKE = re.compile(r"the|daily|^/24$")
_SHARED_NAMES = frozenset(
    {"guardian", "independent", "telegraph", "mirror", "sun", "star", "atlantic", "economist"}
)
_HOMOGLYPHS = str.maketrans("аеорсухіѕјԁɡοναı01i", "aeopcyxlsjdgovaloll")
_SHORTEST_MISSPELT = 7


class Outlet(NamedTuple):
    names: tuple[str, ...]
    domains: tuple[str, ...]


@cache
def known_outlets() -> list[Outlet]:
    with Path(__file__).with_name("known_outlets.csv").open(encoding="utf-8", newline="") as table:
        return [
            Outlet(tuple(row["names"].split("|")), tuple(row["domains"].split()))
            for row in csv.DictReader(table)
        ]


@cache
def _stems() -> list[tuple[str, str, Outlet]]:
    """Each way that an outlet's name is spelt in an address, with its shape."""
    stems = []
    for outlet in known_outlets():
        names = (*outlet.names, outlet.domains[0].partition(".")[0])
        spellings = dict.fromkeys(re.sub(r"\W", "", name.lower()) for name in names)
        stems += [(stem, _shape(stem), outlet) for stem in spellings]
    return stems


@cache
def _real_endings() -> tuple[str, ...]:
    return tuple(f".{domain}" for outlet in known_outlets() for domain in outlet.domains)


def imitated(page: Page, host: str) -> Outlet | None:
    imprint = page.imprint
    own_words = (*imprint.names, *imprint.titles, page.article.title, *imprint.bylines, *imprint.small_print)
    for outlet, is_blatant in _resembled(host):
        # Any site may mention an outlet in a story, so there only the plainest imitations count.
        said = "\n".join((*own_words, page.article.text if is_blatant else ""))
        if re.search(rf"\b(?:{'|'.join(map(re.escape, outlet.names))})\b", said, re.IGNORECASE):
            return outlet
    return None


def _resembled(host: str) -> Iterator[tuple[Outlet, bool]]:
    """The outlets that an address resembles, each with whether it does so blatantly."""
    suffix = public_suffixes().publicsuffix(host)
    if not suffix or suffix == host or _RELAY.search(host) or f".{host}".endswith(_real_endings()):
        return
    with suppress(UnicodeError):
        host = host.encode().decode("idna")
    *subdomains, label = host.split(".")[: -suffix.count(".") - 1]
    name, whole = label.replace("-", ""), _shape(host)
    is_open = _OPEN_ENDING.fullmatch(suffix) is not None
    for stem, shape, outlet in _stems():
        if shape not in whole:
            if name.startswith(stem[:3]) and len(stem) >= _SHORTEST_MISSPELT and _is_misspelt(name, stem):
                yield outlet, False
        elif name == stem:
            if is_open or "-" in label:
                yield outlet, is_open
        elif shape == _shape(label) or _embeds(host, outlet):
            yield outlet, True
        elif _is_padded(name, stem):
            # Many papers are called The Guardian, and add "news" or "online" to get an address.
            is_shared = stem.removeprefix("the") in _SHARED_NAMES or _NAMESAKE.search(name.replace(stem, "/"))
            if is_open or "-" in label or not is_shared:
                yield outlet, False
        elif is_open and stem in subdomains:
            yield outlet, False


def _embeds(host: str, outlet: Outlet) -> bool:
    """As bbc.com.stories.example and bbc.com-stories.example do."""
    return any(f".{domain}." in f".{host.replace('-', '.')}" for domain in outlet.domains)


def _is_padded(name: str, stem: str) -> bool:
    before, found, after = name.partition(stem)
    return bool(found) and _PADDING.fullmatch(before + after) is not None


def _shape(label: str) -> str:
    """The same for labels that look alike."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", label) if not unicodedata.combining(c))
    return plain.translate(_HOMOGLYPHS).replace("rn", "m").replace("vv", "w").replace("-", "")


def _is_misspelt(name: str, stem: str) -> bool:
    """Whether one letter was added, dropped or changed, or two were swapped."""
    if abs(len(name) - len(stem)) > 1 or not name.isalpha() or name in TAGS:
        return False
    while name and stem and name[0] == stem[0]:
        name, stem = name[1:], stem[1:]
    return name[1:] in (stem, stem[1:]) or name in (stem[1:], stem[1::-1] + stem[2:])
