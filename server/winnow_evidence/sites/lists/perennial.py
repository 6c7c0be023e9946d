"""Wikipedia's perennial sources. Its addresses were scraped, and many are not the source's own site."""

import re

from winnow.files.links import domain_of
from winnow.files.rows import Row, column_key
from winnow_evidence.sites.scope import entry_for


def status(row: Row) -> str:
    return ", ".join(item for item in _items(row, "status") if not item.startswith("Wikipedia:")).capitalize()


def note(row: Row) -> str:
    """One site may have several rows, for its staff and its contributors, say. This tells them apart."""
    opening = re.split(r"(?<=[a-z]{2}\.)\s+(?=[A-Z])", row.text("info"), maxsplit=1)[0]
    return ": ".join(filter(None, [row.text("name"), opening]))


def sites(row: Row) -> list[str]:
    entries = filter(None, map(entry_for, _items(row, "urls")))
    return list(dict.fromkeys(filter(None, (_meant(entry, row.text("name")) for entry in entries))))


def _meant(entry: str, name: str) -> str | None:
    """The source's `/masthead` stands for its whole site, but Google Maps' `/maps` for itself."""
    host, _, path = entry.partition("/")
    if not path:
        return host
    owner = domain_of(host).split(".")[0]
    section, whole_name = column_key(path.split("/")[-1]), column_key(name)
    if section != owner and len(section) > 3 and section in whole_name:
        return entry
    words = [column_key(word) for word in name.split()]
    starts = ("".join(words[first:]) for first in range(len(words)))
    is_own = owner in words or (len(owner) > 4 and any(start.startswith(owner) for start in starts))
    return host if is_own or (len(whole_name) > 4 and owner.startswith(whole_name)) else None


def _items(row: Row, column: str) -> list[str]:
    """A cell holds a JSON list of plain strings."""
    value = row.get(column)
    return list(map(str, value)) if isinstance(value, list) else re.findall(r'"([^"]+)"', row.text(column))
