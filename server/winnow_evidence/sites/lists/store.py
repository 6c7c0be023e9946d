"""sites.sqlite: the lists and their entries."""

import json
from collections.abc import Iterable
from sqlite3 import Connection

from winnow_evidence.database import Migration
from winnow_evidence.sites.lists.answers import LoadedList, Rating
from winnow_evidence.sites.lists.importing import SiteList
from winnow_evidence.updates import now


def create_tables(db: Connection) -> None:
    db.execute("CREATE TABLE lists (name TEXT PRIMARY KEY COLLATE NOCASE, date, count, updated)")
    db.execute("CREATE TABLE entries (list REFERENCES lists ON DELETE CASCADE, site, rating, tone, note)")
    db.execute("CREATE INDEX by_site ON entries (site)")


MIGRATIONS: list[Migration] = [create_tables]


def lists(db: Connection) -> list[LoadedList]:
    return [LoadedList(**row) for row in db.execute("SELECT name, date, count FROM lists ORDER BY name")]


def updated(db: Connection) -> str | None:
    moment: str | None = db.execute("SELECT max(updated) FROM lists").fetchone()[0]
    return moment


def ratings(db: Connection, sites: list[str]) -> list[list[Rating]]:
    """From each list, what it says of the first of `sites` that it has."""
    rows = db.execute(
        "SELECT list, date, site, rating, tone, note FROM json_each(?) AS wanted"
        " JOIN entries ON site = wanted.value JOIN lists ON name = list"
        " ORDER BY name, wanted.key, entries.rowid",
        [json.dumps(sites)],
    )
    found: dict[str, list[Rating]] = {}
    for row in rows:
        own = found.setdefault(row["list"], [])
        if not own or own[0].site == row["site"]:
            own.append(Rating(**row))
    return list(found.values())


def dropped_by(db: Connection, new: SiteList) -> int:
    """How many sites the stored list of that name rates, and the new one doesn't."""
    rows = db.execute("SELECT site FROM entries WHERE list = ? COLLATE NOCASE", [new.name])
    return len({site for (site,) in rows} - {entry.site for entry in new.entries})


def save(db: Connection, site_lists: Iterable[SiteList]) -> None:
    """Each replaces the list of its name."""
    for new in site_lists:
        remove(db, new.name)
        db.execute("INSERT INTO lists VALUES (?, ?, ?, ?)", [new.name, new.date, len(new.entries), now()])
        rows = ((new.name, *entry) for entry in new.entries)
        db.executemany("INSERT INTO entries VALUES (?, ?, ?, ?, nullif(?, ''))", rows)


def remove(db: Connection, name: str) -> bool:
    return db.execute("DELETE FROM lists WHERE name = ?", [name]).rowcount > 0
