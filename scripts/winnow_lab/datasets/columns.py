"""Which column of a table holds what."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from winnow.errors import WinnowError
from winnow.files.rows import column_key

# For each role, the likeliest name first.
USUAL = {
    "text": (
        *("text", "article_text", "full_text", "body_text", "body", "content", "article_body"),
        *("article_content", "news_text", "main_text", "article", "story", "news", "statement", "tweet"),
    ),
    "title": ("title", "headline", "article_title", "news_title", "headlines"),
    "label": ("label", "labels", "class", "target", "rating", "veracity", "truth", "is_fake", "fake"),
    "publisher": ("publisher", "site", "domain", "outlet", "publication", "website", "site_url", "source"),
    "url": ("url", "article_url", "news_url", "link", "address"),
    "date": ("date", "published", "publish_date", "published_date", "published_at", "date_published"),
    "id": ("id", "article_id", "news_id", "uuid"),
}
LAST_RESORT_LABELS = ("verdict", "category", "type")  # These may hold something else, such as a topic.
_ALSO_VALUES = {"fake", "truth", "news", "story", "article", "tweet"}  # A row with these may be no header.


@dataclass(frozen=True)
class Columns:
    text: str
    title: str | None
    label: str | None
    publisher: str | None
    url: str | None
    date: str | None
    id: str | None


def wanted(named: Mapping[str, str]) -> list[str]:
    """The names by which a header is recognised."""
    return [
        *named.values(),
        *(name for names in USUAL.values() for name in names if name not in _ALSO_VALUES),
    ]


def find_columns(path: Path, header: Iterable[str], named: Mapping[str, str], needs_label: bool) -> Columns:
    """`named` gives the user's own column for a role. A file without that column may have a usual one."""
    own = {column_key(name): name for name in header}
    reserved = set(map(column_key, named.values()))

    def find(role: str, *more: str) -> str | None:
        usual = [key for key in map(column_key, (*USUAL[role], *more)) if key not in reserved]
        keys = [column_key(named[role]), *usual] if role in named else usual
        return next((own[key] for key in keys if key in own), None)

    def lacking(role: str) -> WinnowError:
        return WinnowError(
            "missing-column",
            f"{path} has no column named {named.get(role, role)}. "
            f"Its columns are {', '.join(own.values()):.400}. Name the right one with --{role}-column.",
        )

    found = {role: find(role) for role in USUAL}
    text = found.pop("text")
    if not text and "text" not in named:
        text = found["title"]  # A table of headlines.
    if not text:
        raise lacking("text")
    if needs_label:
        found["label"] = find("label", *LAST_RESORT_LABELS)
        if not found["label"]:
            raise lacking("label")
    return Columns(text, **{role: None if name == text else name for role, name in found.items()})
