"""A flag that was confirmed survives."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest
import requests

from support.flags import URL, add, edit, everything, exported, installation, story
from winnow.article import Article
from winnow_evidence.flags.exchange.exporting import Export, preview
from winnow_evidence.flags.exchange.importing import import_file
from winnow_evidence.flags.matching import matched_flags
from winnow_evidence.flags.search import Slice

FIXTURES = Path(__file__).parent / "fixtures"
PYTHON_PATH = {"PYTHONPATH": os.pathsep.join(sys.path)}


def stored(server):
    return {str(flag["id"]) for flag in everything(installation(server.home))}


def test_a_server_killed_while_writing(server, call):
    confirmed = []

    def flag_until_killed():
        with suppress(requests.RequestException):
            while True:
                confirmed.append(call("POST", "flags", 201, json={"url": URL, "note": story()})["id"])

    with ThreadPoolExecutor() as pool:
        writers = [pool.submit(flag_until_killed) for _ in range(4)]
        while len(confirmed) < 40 and not any(writer.done() for writer in writers):
            time.sleep(0.001)
        server.stop()
    server.start()
    assert [writer.result() for writer in writers] == [None] * 4
    assert set(confirmed) <= stored(server)
    call("POST", "flags", 201, json={"url": URL})


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="Needs a limit on another process's files")
def test_a_server_whose_files_cannot_grow(server, call):
    call("POST", "flags", 201, json={"url": URL})
    confirmed, process = stored(server), psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (40_000, usual[1]))
    try:
        error = call("POST", "flags", 503, json={"url": URL, "note": story(0, 300)})["error"]
        assert "not saved" in error["message"]
        assert call("GET", "flags?deleted=too")["total"] == len(confirmed)
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
    confirmed.add(call("POST", "flags", 201, json={"url": URL})["id"])
    assert stored(server) == confirmed


FILL_THE_DISK = """
import sys, pathlib, pytest
from support.flags import add, everything, installation, story
from winnow.errors import WinnowError

home = pathlib.Path(sys.argv[1])
(home / "other").write_bytes(bytes(300_000))
store, confirmed = installation(home), set()
with pytest.raises(WinnowError, match="is full"):
    while True:
        confirmed.add(add(store, text=story(len(confirmed), 100)).id)
assert len(confirmed) > 3 and {flag["id"] for flag in everything(store)} == confirmed
(home / "other").unlink()
confirmed.add(add(store).id)

with pytest.raises(OSError):  # Now with not one byte left when the file is opened.
    (home / "other").write_bytes(bytes(2_000_000))
assert {flag["id"] for flag in everything(installation(home))} == confirmed
with pytest.raises(WinnowError, match="is full"):
    add(store)
"""


def test_a_full_disk(tmp_path):
    mount = 'mount -t tmpfs -o size=1m tmpfs "$0" && exec "$@"'
    on_small_disk = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, tmp_path]
    if not shutil.which("unshare") or subprocess.run([*on_small_disk, "true"]).returncode:
        pytest.skip("Needs Linux's user namespaces, to mount a small disk")
    script = [sys.executable, "-c", FILL_THE_DISK, tmp_path]
    subprocess.run([*on_small_disk, *script], env=os.environ | PYTHON_PATH, check=True)


WRITE_AT_ONCE = """
import sys, pathlib, uuid
from support.flags import URL, add, edit, installation
from winnow_evidence.flags.flag import Capture, Casework

print(flush=True), input()
store = installation(pathlib.Path(sys.argv[1]))
shared = store.add(uuid.UUID(int=1), Capture(url=URL), Casework())
for number in range(15):
    add(store)
    edit(store, shared, tags=[f"{sys.argv[2]}{number}"], before={"tags": []})
"""


def test_processes_that_create_and_write_at_once(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": os.environ | PYTHON_PATH}
    writers = [
        subprocess.Popen([sys.executable, "-c", WRITE_AT_ONCE, tmp_path, name], **pipes) for name in "abcd"
    ]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        os.write(writer.stdin.fileno(), b"\n")
    for writer in writers:
        writer.communicate()
    assert [writer.returncode for writer in writers] == [0] * 4
    flags = everything(installation(tmp_path))
    assert (len(flags), len(flags[0]["tags"])) == (61, 60)


def test_a_damaged_file_spoils_only_the_flags(server, call):
    path = installation(server.home).database.path
    add(installation(server.home))
    sound = path.read_bytes()
    path.write_bytes(b"Dear diary" * 100)
    try:
        assert "not an SQLite database" in call("POST", "evidence", json={"url": URL})["problem"]
        assert call("GET", "flags/export?format=csv", 503)["error"]["code"] == "database-damaged"
        assert path.read_bytes() == b"Dear diary" * 100
    finally:
        path.write_bytes(sound)


@pytest.mark.parametrize("version", [1, 2])
def test_every_format_still_opens_whole(tmp_path, version):
    """Never remake these files: they stand for what users have on their disks."""
    shutil.copy(FIXTURES / f"format-{version}.sqlite", tmp_path / "flags.sqlite")
    store, fresh = installation(tmp_path), installation(tmp_path / "fresh")
    assert import_file(fresh, FIXTURES / f"format-{version}.jsonl").added == 3
    assert exported(store) == exported(fresh)
    assert store.user().name == "Ada Quill"

    article = next(flag["text"] for flag in everything(store) if flag["text"])
    assert [flag.match for flag in matched_flags(store, URL, None)] == ["address"]
    assert [flag.match for flag in matched_flags(store, "https://copycat.example", Article(article))] == [
        "text"
    ]
    assert store.page(Slice(q="harbour", tag="ferry"))[1] == 1
    assert store.get(add(store).id)


def test_flags_merged_by_the_first_format_read_as_they_did(tmp_path):
    shutil.copy(FIXTURES / "format-1-merged.sqlite", tmp_path / "flags.sqlite")
    store, fresh = installation(tmp_path), installation(tmp_path / "fresh")
    import_file(fresh, FIXTURES / "format-1-merged.jsonl")
    assert everything(fresh) == everything(store)
    for old in map(json.loads, (FIXTURES / "format-1-merged.jsonl").read_bytes().splitlines()):
        flag = edit(store, store.get(old["id"]), assignee="Ada")  # The whole history is added up anew.
        kept = old.keys() - {"format", "history", "updated"}
        assert flag.model_dump(mode="json", include=kept) == {field: old[field] for field in kept}
    assert store.page(Slice(q="lodz"))[1] == store.page(Slice(tag="pier", deleted="only"))[1] == 1


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("damage", ["record = '{cut'", "record = NULL", "text = CAST(x'ff' AS TEXT)"])
def test_a_damaged_record_keeps_no_other_from_being_exported_and_a_backup_mends_it(tmp_path, version, damage):
    shutil.copy(FIXTURES / f"format-{version}.sqlite", tmp_path / "flags.sqlite")
    with closing(sqlite3.connect(tmp_path / "flags.sqlite")) as db, db:
        db.execute(f"UPDATE records SET {damage} WHERE number = 1")
    store = installation(tmp_path)
    assert len(exported(store).splitlines()) == 2
    assert preview(store, Export(format="jsonl", deleted="too")).omissions.startswith("Left out: 1 damaged")
    import_file(store, FIXTURES / f"format-{version}.jsonl")
    assert (len(everything(store)), store.page(Slice(q="levy"))[1]) == (3, 1)


@pytest.mark.skipif(os.name != "posix", reason="Needs a folder that can be made read-only")
def test_a_read_only_backup_can_be_exported_and_is_left_as_it_is(tmp_path):
    backup = tmp_path / "backup"
    backup.mkdir()
    Path(shutil.copy(FIXTURES / "format-1.sqlite", backup / "flags.sqlite")).chmod(0o400)
    backup.chmod(0o500)
    as_nobody = ["unshare", "--user"] if os.geteuid() == 0 else []  # Nothing is read-only to root.
    if as_nobody and (not shutil.which("unshare") or subprocess.run([*as_nobody, "true"]).returncode):
        pytest.skip("Needs Linux's user namespaces, to be other than root")

    def winnow(*arguments):
        command = [*as_nobody, sys.executable, "-m", "winnow_server", "flags", *arguments]
        return subprocess.run(command, env=os.environ | {"WINNOW_HOME": str(backup)}, capture_output=True)

    assert len(winnow("export", "--format", "jsonl").stdout.splitlines()) == 3
    assert b"not saved" in winnow("add", "--claim", "It sank").stderr
    assert [path.read_bytes() for path in backup.iterdir()] == [(FIXTURES / "format-1.sqlite").read_bytes()]


def test_erasing_leaves_no_word_in_any_file(ada):
    flag = add(ada, note="Quincewhistle told us", text=story())
    for number in range(20):
        add(ada, text=story(number))
        edit(ada, flag, note=f"Quincewhistle told us of Zanzibarrow, part {number}")
    with closing(sqlite3.connect(ada.database.path)) as other:
        other.execute("SELECT * FROM identity").fetchall()  # While it is open, the log is not removed.
        ada.erase(edit(ada, flag, deleted=True).id)
        left = b"".join(path.read_bytes() for path in ada.database.path.parent.iterdir()).lower()
    assert b"incewhistle" not in left and b"anzibarrow" not in left
    assert ada.page(Slice(q="pounds"))[1] == 20
