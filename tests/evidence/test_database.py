import os
import sqlite3
from contextlib import closing

import pytest

from winnow.errors import WinnowError
from winnow_evidence.database import Database


def create(db):
    db.execute("CREATE TABLE things (name)")


def add_colour(db):
    db.execute("ALTER TABLE things ADD colour DEFAULT 'red'")


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "home" / "things.sqlite"
    with Database(path, "things", [create]).write() as db:
        db.executemany("INSERT INTO things VALUES (?)", [[f"thing {n}" * 20] for n in range(500)])
    return path


def first(database):
    with database.read() as db:
        return dict(db.execute("SELECT * FROM things").fetchone())


def refusal(database):
    """The error that a write gives, which must leave the file as it was."""
    before = database.path.read_bytes()
    with pytest.raises(WinnowError) as raised, database.write() as db:
        db.execute("INSERT INTO things (name) VALUES ('new')")
    assert database.path.read_bytes() == before
    assert str(database.path) in raised.value.message
    return raised.value


@pytest.mark.skipif(os.name != "posix", reason="Windows keeps a user's folder private by its own means")
def test_files_are_private(path):
    with Database(path, "things", [create]).write() as db:
        db.execute("DELETE FROM things")
        modes = [file.stat().st_mode & 0o777 for file in (path.parent, *path.parent.iterdir())]
    assert modes == [0o700, 0o600, 0o600, 0o600]


def test_an_older_file_is_migrated(path):
    assert first(Database(path, "things", [create, add_colour]))["colour"] == "red"


def test_a_failed_migration_changes_nothing(path):
    with pytest.raises(ZeroDivisionError):
        first(Database(path, "things", [create, add_colour, lambda db: 1 / 0]))
    assert list(first(Database(path, "things", [create]))) == ["name"]


def test_a_failed_write_is_undone_whole(path):
    database = Database(path, "things", [create])
    with pytest.raises(KeyError), database.write() as db:
        db.execute("DELETE FROM things")
        raise KeyError
    assert first(database)


def test_a_reader_sees_the_old_data_during_a_write(path):
    database = Database(path, "things", [create])
    with database.write() as db:
        db.execute("DELETE FROM things")
        assert first(database)


def test_a_newer_file_is_refused(path):
    first(Database(path, "things", [create, add_colour]))
    error = refusal(Database(path, "things", [create]))
    assert (error.code, "Upgrade" in error.message) == ("database-newer", True)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"Dear diary" * 100, "not an SQLite database"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: data[:20480] + b"\xff" * 4096 + data[24576:], "damaged"),
    ],
)
def test_a_damaged_file_is_refused(path, damage, cause):
    path.write_bytes(damage(path.read_bytes()))
    error = refusal(Database(path, "things", [create]))
    assert (error.code, cause in error.message) == ("database-damaged", True)


def test_another_programs_file_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other")) as db:
        create(db)
    assert "another program" in refusal(Database(tmp_path / "other", "things", [create])).message


def test_a_folder_that_cannot_be_made_is_explained(path):
    with pytest.raises(WinnowError) as raised:
        first(Database(path / "below" / "things.sqlite", "things", [create]))
    assert raised.value.code == "database-unavailable"
