import json

import pytest
from click.testing import CliRunner

from support import story
from support.browsers.web import Web
from support.flags import URL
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
        (["add", "harbour-times.example"], "http://"),
        (["add", URL, "--no-fetch", "--source", "a friend"], "sources"),
        (["edit", "abc", "--delete"], "No flag"),
        (["import", "nowhere.jsonl"], "no file"),
    ],
)
def test_mistakes_are_explained(arguments, cause):
    assert cause in winnow(*arguments, status=1).stderr
