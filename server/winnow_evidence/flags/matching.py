"""The flags that bear on a page."""

import json
from collections.abc import Iterator
from sqlite3 import Connection

from winnow.article import Article
from winnow_evidence.addresses import address_key, host_of, page_keys
from winnow_evidence.flags import copies, records
from winnow_evidence.flags.answers import MatchedFlag
from winnow_evidence.flags.flag import Flag
from winnow_evidence.flags.store import FlagStore

MOST_MATCHES = 50


def matched_flags(store: FlagStore, url: str | None, article: Article | None) -> list[MatchedFlag]:
    """The weightiest first: by address before by text, whole page before passage, rated, then newest."""
    if not (screen := store.screen()):
        return []
    keys, runs = page_keys(url or ""), copies.runs_of(article.text if article else "")
    if not screen.may_match(keys, copies.sketch(runs, copies.SOUGHT_HASHES)):
        return []
    with store.database.read() as db:
        matches = [("address", flag) for key in keys for flag in _at_address(db, key)]
        if article:
            on_copies = _on_copies(db, url or "", article.title, runs)
            matches += [("text", flag) for flag in on_copies if address_key(flag.url) not in keys]
        user = records.user(db)
    matches.sort(key=lambda match: match[1].updated, reverse=True)
    matches.sort(key=lambda match: (match[0] != "address", bool(match[1].passage), not match[1].rating))
    return [MatchedFlag.of(flag, user, match=match) for match, flag in matches]


def repeat_notice(store: FlagStore, flag: Flag) -> str | None:
    """What to tell a user who has just flagged something for the second time."""
    with store.database.read() as db:
        if not (other := repeated(db, flag)):
            return None
    return (
        f"You had already flagged this {'passage' if flag.passage else 'page'} on {other.created[:10]} "
        f"({other.id.hex[:8]}, {other.rating or 'unrated'}). Both flags are kept; delete one if it is spare."
    )


def repeated(db: Connection, flag: Flag) -> Flag | None:
    """Another flag by the same author on the same page or passage."""
    rows = db.execute(
        "SELECT number FROM listing INDEXED BY by_address WHERE address = ? AND NOT deleted LIMIT ?",
        [address_key(flag.url), MOST_MATCHES],
    )
    for other in records.readable(db, [number for (number,) in rows], text=False):
        same_author = other.author.id == flag.author.id if flag.author.id else other.author == flag.author
        if same_author and other.passage == flag.passage and other.id != flag.id:
            return other
    return None


def _at_address(db: Connection, key: str) -> Iterator[Flag]:
    rows = db.execute(
        "SELECT number FROM listing INDEXED BY by_address WHERE address = ? AND NOT deleted"
        " ORDER BY rating = 'none', updated DESC LIMIT ?",
        [key, MOST_MATCHES],
    )
    return records.readable(db, [number for (number,) in rows], text=False)


def _on_copies(db: Connection, url: str, title: str, runs: copies.Runs) -> list[Flag]:
    rows = db.execute(
        "SELECT number FROM sketches CROSS JOIN listing USING (number)"
        " WHERE hash IN (SELECT value FROM json_each(?)) AND (address = ?) IS NOT 1 AND NOT deleted"
        " GROUP BY number ORDER BY count(*) DESC, number DESC LIMIT ?",
        [json.dumps(copies.sketch(runs, copies.SOUGHT_HASHES)), address_key(url), MOST_MATCHES],
    )
    return [
        flag
        for flag in records.readable(db, (number for (number,) in rows))
        # Two headlines over one text on one site are two articles behind the same paywall notice.
        if (not url or host_of(flag.url) != host_of(url) or flag.title == title)
        and copies.is_copy(runs, copies.runs_of(flag.text), vouched=flag.rating == "true")
    ]
