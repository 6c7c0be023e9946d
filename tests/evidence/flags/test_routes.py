import json
from uuid import uuid4

import pytest

from support import story
from support.flags import add, exported


@pytest.fixture
def url():
    return f"https://ellery-courier.example/{uuid4().hex}"


def test_every_flag_route_needs_the_token(server, call, url):
    paths = call("GET", "openapi.json")["paths"]
    guarded = [
        (method, path) for path in paths for method in paths[path] if "flags" in path or "identity" in path
    ]
    assert len(guarded) == 16
    for method, path in guarded:
        route = path.removeprefix("/api/v1/").format(id=uuid4())
        assert server.call(method, route, headers={"Authorization": "Bearer wrong"}).status_code == 401

    call("POST", "flags", 201, json={"url": url, "note": "private"})
    assert server.call("POST", "evidence", json={"url": url}).json()["flags"] is None


def test_a_flag_keeps_the_page_and_the_verdict_and_changes_no_verdict(call, url):
    page = {"url": url, "html": story.page()}
    answer = call("POST", "check", json=page)
    flag = call("GET", "flags/" + call("POST", "flags", 201, json=page | {"rating": "false"})["id"])
    assert (flag["title"], flag["date"][:10], flag["mine"]) == (story.TITLE, "2025-01-21", True)
    assert story.PARAGRAPHS[-1] in flag["text"]
    assert (flag["verdict"], flag["probabilities"]) == (answer["verdict"], answer["probabilities"])
    assert flag["assessment"].items() <= answer["assessment"].items()
    again = call("POST", "check", json=page)
    assert (again["probabilities"], again["assessment"]["basis"]) == (answer["probabilities"], "person")

    copy = call("POST", "evidence", json=page | {"url": "https://copycat.example/"})["flags"]
    assert [(found["id"], found["match"]) for found in copy] == [(flag["id"], "text")]


@pytest.mark.parametrize("html", ["<p>Short \ud83d\0</p>", "<div>" * 100_000], ids=["skipped", "refused"])
def test_any_page_can_be_flagged_and_found_again(call, url, html):
    flag = call("POST", "flags", 201, json={"url": url, "html": html, "note": "odd \ud83d\0"})
    assert flag["probabilities"] is None
    assert call("POST", "evidence", json={"url": url, "html": html})["flags"][0]["id"] == flag["id"]


@pytest.mark.parametrize("impostor", ["https://copycat.example/a", "https://ellery-courier.example/blogs/a"])
def test_a_canonical_link_neither_takes_a_flag_nor_passes_one_on(call, url, impostor):
    html = story.page(story.PARAGRAPHS[:2]).replace("<title>", f'<link rel="canonical" href="{url}"><title>')
    own = call("POST", "flags", 201, json={"url": url, "rating": "true"})
    assert call("POST", "evidence", json={"url": impostor, "html": html})["flags"] == []
    other = call("POST", "flags", 201, json={"url": impostor, "html": html, "rating": "false"})
    assert [flag["id"] for flag in call("POST", "evidence", json={"url": url})["flags"]] == [own["id"]]
    call("PATCH", f"flags/{other['id']}", json={"deleted": True})
    call("DELETE", f"flags/{other['id']}", 204)
    call("GET", f"flags/{other['id']}", 404)


@pytest.mark.parametrize(
    "fault",
    [
        {"rating": "fake"},
        {"sources": ["javascript:alert(1)"]},
        {"url": "about:blank"},
        {"note": "a" * 30_001},
        {"notes": "x"},
    ],
    ids=lambda fault: next(iter(fault)),
)
def test_a_bad_flag_is_refused_by_name(call, url, fault):
    assert next(iter(fault)) in call("POST", "flags", 400, json={"url": url} | fault)["error"]["message"]
    assert call("GET", "flags", params={"q": url})["total"] == 0


def test_import_then_export_by_filter_without_notes(server, call, ada, url):
    add(ada, url, rating="false", note="private")
    add(ada, url, rating="true")
    assert call("POST", "flags/import", params={"name": "../a.jsonl"}, data=exported(ada))["added"] == 2
    assert not any(path.name.startswith("tmp") for path in server.home.iterdir())

    query = {"format": "jsonl", "q": url, "rating": "false", "notes": "false"}
    flag = call("GET", "flags/export", params=query)
    assert flag["author"]["name"] == "Ada Quill"
    assert "private" not in json.dumps(flag)


def test_a_wrong_upload_is_explained(call):
    error = call("POST", "flags/import", 400, params={"name": "a.csv"}, data=b"a,b\n1,2")["error"]
    assert error["message"].startswith("The file has none of the columns url")


def test_a_draft_is_dated_when_it_was_made_but_never_ahead(call):
    draft = {"url": "reuters.com", "rating": "false", "created": "2024-05-06T07:08:09Z"}
    flag = call("POST", "flags", 201, json=draft)
    assert {flag["created"], flag["history"][0]["at"]} == {"2024-05-06T07:08:09.000Z"}
    assert flag["url"] == "https://reuters.com"
    assert call("POST", "flags", 201, json=draft | {"created": "2999-01-01"})["created"] < "2999"


@pytest.mark.parametrize("mistake", ["note=false", "notes=flase", "Notes=false", "notes="])
def test_a_mistyped_export_is_refused(call, mistake):
    assert "ote" in call("GET", f"flags/export?format=jsonl&{mistake}", 400)["error"]["message"]


def test_imported_leads_are_assessed_and_sort_by_it(call, url):
    scam = (
        "Send $500 in gift cards now to claim your prize! Act now, this offer ends today. Click here to buy."
    )
    leads = [{"url": f"{url}/1", "text": "\n".join(story.PARAGRAPHS)}, {"url": f"{url}/2"}]
    leads.append({"url": f"{url}/3", "text": f"{scam} " * 12})
    call("POST", "flags/import", data="\n".join(map(json.dumps, leads)))
    flags = call("GET", "flags", params={"q": url, "sort": "assessment"})["flags"]
    assert [flag["url"][-1] for flag in flags] == ["3", "1", "2"]
    assert [bool(flag["assessment"]) for flag in flags] == [True, True, False]
    assert {(flag["rating"], flag["status"]) for flag in flags} == {(None, "to-check")}
