"""The format of flags.sqlite. Add a function for each new version, and never change a released one."""

from sqlite3 import Connection
from uuid import uuid4

from winnow_evidence.database import Migration


def create_tables(db: Connection) -> None:
    # `records` holds the flags. Every other table but `identity` is an index that can be made from it.
    db.execute("CREATE TABLE records (number INTEGER PRIMARY KEY, id TEXT UNIQUE, record, words, text)")
    db.execute("CREATE TABLE identity (id, name, organisation)")
    db.execute("INSERT INTO identity VALUES (?, '', '')", [str(uuid4())])

    flag = "INTEGER REFERENCES records ON DELETE CASCADE"
    filters = "status, rating, disagrees, author"
    db.execute(
        f"CREATE TABLE listing (number {flag} PRIMARY KEY, address, site, title, created, updated, deleted,"
        f" {filters})"
    )
    db.execute("CREATE INDEX by_address ON listing (address)")
    db.execute("CREATE INDEX by_status ON listing (deleted, status, disagrees)")
    db.execute("CREATE INDEX by_author ON listing (deleted, author)")
    for order in ("updated", "created", "title", "site", "rating"):  # Each covers any filter in its order.
        db.execute(f"CREATE INDEX by_{order} ON listing (deleted, {order}, number, {filters})")
    for table, key in (("tags", "tag"), ("sketches", "hash")):
        db.execute(f"CREATE TABLE {table} ({key}, number {flag}, PRIMARY KEY ({key}, number)) WITHOUT ROWID")
        db.execute(f"CREATE INDEX {table}_of_flag ON {table} (number)")

    db.execute(
        "CREATE VIRTUAL TABLE search USING fts5 (words, text, content=records, content_rowid=number,"
        " detail=none, columnsize=0, tokenize='unicode61 remove_diacritics 2')"
    )
    add = "INSERT INTO search (rowid, words, text) VALUES (new.number, new.words, new.text);"
    drop = (
        "INSERT INTO search (search, rowid, words, text) VALUES ('delete', old.number, old.words, old.text);"
    )
    db.execute(f"CREATE TRIGGER record_added AFTER INSERT ON records BEGIN {add} END")
    db.execute(f"CREATE TRIGGER record_changed AFTER UPDATE ON records BEGIN {drop} {add} END")
    db.execute(f"CREATE TRIGGER record_erased AFTER DELETE ON records BEGIN {drop} END")


MIGRATIONS: list[Migration] = [create_tables]
