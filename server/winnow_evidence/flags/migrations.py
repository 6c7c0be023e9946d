"""The format of flags.sqlite. Add a function for each new version, and never change a released one."""

from sqlite3 import Connection
from uuid import uuid4

from winnow.errors import WinnowError
from winnow_evidence.database import Migration
from winnow_evidence.flags import format_1, records


def create_tables(db: Connection) -> None:
    # `records` holds the flags. `listing`, `tags`, `sketches` and `search` are indexes made from it.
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


def work_as_a_team(db: Connection) -> None:
    """Adds what claims and the team folder need, and indexes every flag anew."""
    db.execute("CREATE TABLE revision AS SELECT 0 AS number")
    db.execute("CREATE TABLE erased (id TEXT PRIMARY KEY, deletions, revision)")
    db.execute(
        "CREATE TABLE unseen (number INTEGER REFERENCES records ON DELETE CASCADE, mark, revision,"
        " PRIMARY KEY (number, mark)) WITHOUT ROWID"
    )
    db.execute("CREATE TABLE team AS SELECT NULL AS folder, 0 AS notes, '{}' AS progress")

    db.execute("ALTER TABLE listing ADD assignee DEFAULT ''")
    for column in ("assessment", "unassessed", "has_claim", "is_article", "revision"):
        db.execute(f"ALTER TABLE listing ADD {column} DEFAULT 0")
    db.execute(
        "CREATE INDEX by_assessment ON listing"
        " (deleted, assessment, number, status, rating, disagrees, author)"
    )
    db.execute("CREATE INDEX by_assignee ON listing (assignee, deleted)")
    db.execute("CREATE INDEX by_revision ON listing (revision)")
    db.execute("CREATE INDEX unassessed ON listing (number) WHERE unassessed")

    for trigger in ("added", "changed", "erased"):
        db.execute(f"DROP TRIGGER record_{trigger}")
    db.execute("DELETE FROM sketches")
    db.execute("DROP TABLE search")
    db.execute(
        "CREATE VIRTUAL TABLE search USING fts5 (words, text, content='', detail=none, columnsize=0,"
        " tokenize='unicode61 remove_diacritics 2')"
    )
    # With these, an import writes the index in fewer pieces, and joins them less often.
    db.execute("INSERT INTO search (search, rank) VALUES ('hashsize', 16000000), ('automerge', 16)")
    for (number,) in db.execute("SELECT number FROM records").fetchall():
        try:
            flag = records.load(db, number)
        except WinnowError:
            continue  # A damaged record stays as it is, and keeps its place in the list.
        records.write(db, number, format_1.upgraded(flag))
    records.finish_revision(db)


MIGRATIONS: list[Migration] = [create_tables, work_as_a_team]
