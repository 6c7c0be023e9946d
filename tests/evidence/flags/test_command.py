import json

import pytest
from click.testing import CliRunner

from support import story
from support.browsers.web import Web
from support.flags import URL, installation
from winnow_evidence.home import data_dir
from winnow_server.cli import main


def winnow(*arguments, status=0, **options):
    result = CliRunner().invoke(main, ["flags", *map(str, arguments)], catch_exceptions=False, **options)
    assert result.exit_code == status, result.output
    return result


def listed(*arguments, **options):
    return [json.loads(line) for line in winnow("list", "--json", *arguments, **options).stdout.splitlines()]


@pytest.fixture
def site():
    with Web() as web:
        web.page(story.page(), "/story")
        yield f"http://127.0.0.1:{web.server_port}"


def test_add_keeps_the_page_or_at_least_its_address(site):
    winnow("add", f"{site}/story", "--rating", "FALSE", "--tag", "quay")
    assert "no text or verdict" in winnow("add", f"{site}/gone", "--note", "a tip").stderr
    gone, kept = listed()
    assert (kept["title"], kept["rating"], bool(kept["verdict"])) == (story.TITLE, "false", True)
    assert (gone["note"], gone["status"]) == ("a tip", "to-check")
    assert listed("--search", "councillors") == listed("--tag", "Quay") == [kept]


def test_edit_delete_and_restore():
    id = winnow("add", URL, "--no-fetch", "--rating", "true", "--note", "kept").stdout.split()[0]
    winnow("edit", id, "--rating", "none", "--delete")
    assert listed() == []
    winnow("edit", id, "--restore")
    assert [(flag["rating"], flag["note"]) for flag in listed()] == [(None, "kept")]


def test_edit_adds_to_the_lists_removes_on_request_and_says_what_changed():
    id = winnow("add", URL, "--no-fetch", "--tag", "first", "--source", "www.a.example").stdout.split()[0]
    edited = winnow("edit", id, "--tag", "second", "--source", "https://b.example/y")
    assert 'tags: ["first", "second"] (was ["first"])' in edited.stdout
    assert listed()[0]["sources"] == ["https://www.a.example", "https://b.example/y"]
    winnow("edit", id, "--remove-tag", "First", "--remove-source", "www.a.example")
    assert "It has second." in winnow("edit", id, "--remove-tag", "third", status=1).stderr
    assert [(flag["tags"], flag["sources"]) for flag in listed()] == [(["second"], ["https://b.example/y"])]


def test_a_second_flag_on_a_page_names_the_first():
    first = winnow("add", URL, "--no-fetch", "--note", "one")
    passage = winnow("add", URL, "--no-fetch", "--passage", "It sank.")
    second = winnow("add", f"{URL}?utm_source=x", "--no-fetch", "--note", "two")
    assert first.stderr == passage.stderr == ""
    assert "already flagged this page" in second.stderr and first.stdout[:8] in second.stderr
    assert [flag["note"] for flag in listed()] == ["two", "", "one"]


def test_an_export_spares_winnows_own_files_and_any_database(tmp_path):
    winnow("add", URL, "--no-fetch")
    other = installation(tmp_path / "other", "Ben").database.path
    (link := tmp_path / "link").symlink_to(data_dir())
    for path in (data_dir() / "flags.sqlite", link / "flags.sqlite-wal", data_dir() / "token", other):
        assert "--out" in winnow("export", "--format", "jsonl", "--out", path, status=1).stderr
    assert len(listed()) == 1 and other.read_bytes().startswith(b"SQLite")


@pytest.mark.parametrize("format", ["jsonl", "csv", "claimreview"])
def test_an_export_is_counted_and_an_empty_one_replaces_nothing(tmp_path, format):
    backup = tmp_path / "backup"
    backup.write_text("A year's work")
    export = ["export", "--format", format, "--out", backup]
    assert "no flags to export" in winnow(*export, status=1).stderr
    assert backup.read_text() == "A year's work"
    winnow("add", URL, "--no-fetch")
    winnow("add", f"{URL}2", "--no-fetch", "--rating", "false")
    count = "1 finished check" if format == "claimreview" else "2 flags"
    rest = " Left out: 1 not rated." if format == "claimreview" else ""
    assert winnow(*export).stderr == f"Exported {count} to {backup}.{rest}\n"


def test_a_table_with_the_usual_column_names_comes_in_once(tmp_path):
    path = tmp_path / "leads.csv"
    path.write_text("Link;Rating;Notes;Headline;Owner\nwww.l.example/2;FALSE;rang them;Hi;Sam\n")
    assert "1 added, 0 updated, 0 already here. Ignored columns: Owner." in winnow("import", path).stdout
    assert "0 added, 0 updated, 1 already here" in winnow("import", path).stdout
    [flag] = listed()
    assert (flag["url"], flag["note"], flag["title"]) == ("https://www.l.example/2", "rang them", "Hi")


def test_export_and_import_on_another_installation(tmp_path):
    winnow("add", URL, "--no-fetch", "--rating", "false", "--note", "naïve")
    winnow("identity", "Ada Quill", "--organisation", "Harbour Checks")
    path, other = tmp_path / "flags.jsonl", {"env": {"WINNOW_HOME": str(tmp_path / "other")}}
    winnow("export", "--format", "jsonl", "--out", path)
    assert path.read_bytes() == winnow("export", "--format", "jsonl").stdout_bytes

    path.write_bytes(path.read_bytes() + b"{cut")
    result = winnow("import", path, status=1, **other)
    assert "1 added" in result.stdout and "Line 2" in result.stderr
    [flag] = listed()
    assert listed(**other) == [flag | {"mine": False, "rated_by": {"author": flag["author"], "mine": False}}]


def test_a_note_cannot_drive_the_terminal():
    winnow("add", URL, "--no-fetch", "--note", "a\x1b]0;title\x07\nb\x9b")
    assert winnow("list", color=True).stdout.removesuffix("\n").isprintable()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["add", "harbour times"], "http://"),
        (
            ["add", URL, "--no-fetch", "--source", "a friend"],
            "sources: “a friend” is not a web address. Give",
        ),
        (["add", URL, "--no-fetch", "--source", f"{URL} (page 2)"], "put the rest in the note"),
        (["export", "--format", "csv", "--out", "nodir/x.csv"], "There is no folder nodir."),
        (["edit", "abc", "--delete"], "No flag"),
        (["import", "nowhere.jsonl"], "no file"),
    ],
)
def test_mistakes_are_explained(arguments, cause):
    assert cause in winnow(*arguments, status=1).stderr


def test_a_claim_from_the_radio_to_a_colleague_to_a_page(tmp_path):
    (folder := tmp_path / "team").mkdir()
    ben = {"env": {"WINNOW_HOME": str(tmp_path / "ben")}}
    assert "sync FOLDER" in winnow("sync", status=1).stderr
    id = winnow("add", "--claim", "Fares doubled", "--said-on", "3 March 2026", "--note", "x").stdout.split()[
        0
    ]
    assert "without your private notes" in winnow("sync", folder).stdout
    assert "no finished check (not rated)" in winnow("page", id, status=1).stderr

    winnow("identity", "Ben Osei", **ben), winnow("sync", folder, **ben)
    winnow("edit", id, "--rating", "missing-context", "--explanation", "Only at night.", **ben)
    winnow("sync", **ben)
    assert "Ben Osei changed “Fares doubled” from Unrated to Missing context." in winnow("sync").stdout
    winnow("page", id, "--out", tmp_path / "check.html")
    assert "Only at night." in (tmp_path / "check.html").read_text("utf-8")


def test_leads_that_a_large_import_left_waiting_are_assessed_when_listed(tmp_path, monkeypatch):
    monkeypatch.setattr("winnow_evidence.flags.assessing.AT_ONCE", 0)
    (path := tmp_path / "leads.jsonl").write_text(
        json.dumps({"url": URL, "text": " ".join(story.PARAGRAPHS)})
    )
    assert "get their assessment" in winnow("import", path).stderr
    [flag] = listed("--sort", "assessment")
    assert flag["assessment"]["outcome"] and flag["verdict"] and not flag["rating"]
