"""Flagging and dismissing, through the command and the routes."""

import base64
import json
import time

import pytest

from support.news_site import NewsSite
from support.newsroom import CRIME, TURBINES, TURBINES_AGAIN, WAITING, page, rss
from support.published import review
from winnow.errors import WinnowError
from winnow_evidence.home import data_dir
from winnow_evidence.inbox.triage import listing, take_in
from winnow_server.app import create_app
from winnow_server.installation import pairing

ARTICLES = {
    "https://alarm.example/1": TURBINES,
    "https://post.example/1": TURBINES,
    "https://post.example/2": CRIME,
}


@pytest.fixture
def call(shipped_checker):
    client = create_app(shipped_checker, data_dir()).test_client()

    def call(method, route, status=200, token=None, **body):
        headers = {"X-Winnow": "1", "Authorization": f"Bearer {token or pairing.read_token(data_dir())}"}
        response = client.open(f"/api/v1/{route}", method=method, headers=headers, json=body)
        assert response.status_code == status, response.text
        return response.json

    return call


def waiting(call):
    return {claim["text"]: claim["id"] for claim in call("GET", "inbox/claims")["claims"]}


def test_a_flagged_claim_becomes_one_flag(call, read, table):
    read(table(ARTICLES))
    route = f"inbox/claims/{waiting(call)[TURBINES]}"
    first, second = (call("PUT", route, state="flagged")["flag"] for _ in range(2))
    flag = call("GET", f"flags/{first}")
    assert first == second and list(waiting(call)) == [CRIME]
    assert (flag["url"], flag["claim"], flag["passage"]) == ("https://alarm.example/1", TURBINES, TURBINES)
    assert (flag["rating"], flag["status"], flag["sources"]) == (None, "to-check", [])
    assert (
        "Odile Farrant" in flag["claimant"] and "post.example/1" in flag["note"] and TURBINES in flag["text"]
    )


def test_a_page_that_misstates_its_address_can_still_be_flagged(call, read, tmp_path):
    saved = tmp_path / "saved.html"
    saved.write_text(page(TURBINES, canonical="https://{{domain}}/birds"), encoding="utf-8")
    read(saved)
    flag = call("PUT", f"inbox/claims/{waiting(call)[TURBINES]}", state="flagged")["flag"]
    assert call("GET", f"flags/{flag}")["url"] == ""


def test_a_dismissed_claim_stays_out_even_after_emptying(call, read, table):
    read(table(ARTICLES))
    route = f"inbox/claims/{waiting(call)[TURBINES]}"
    call("PUT", route, state="dismissed")
    assert call("DELETE", "inbox/claims")["waiting"] == 0
    report = read(table({"https://new.example/1": TURBINES_AGAIN, "https://new.example/2": CRIME}))
    assert list(waiting(call)) == [CRIME] and "1 repeat of what you flagged or dismissed" in report.summary
    call("PUT", route, state="open")
    assert list(waiting(call)) == [TURBINES, CRIME]


def test_a_claim_that_was_checked_shows_its_check_and_goes_last(read, table, inbox, assessor, tmp_path):
    read(table(ARTICLES))
    checks = tmp_path / "checks.json"
    checks.write_text(json.dumps([review("Wind turbines on Sallow Moor killed 40,000 swallows last year.")]))
    assessor.factchecks.import_files([checks])
    unchecked, checked = listing(inbox, assessor, 10).claims
    assert (unchecked.check, checked.text, checked.check.rating) == (None, TURBINES, "False")


def test_uploads_are_read_in_the_background(call):
    def file(name, content):
        return {"name": name, "body": base64.b64encode(content.encode()).decode()}

    files = [file("a.html", page(CRIME)), file("a.html", page(WAITING)), file("../../b.pdf", "%PDF-")]
    status = call("POST", "inbox", 202, files=files)
    while status["job"]["state"] == "running":
        time.sleep(0.01)
        status = call("GET", "inbox")
    [remark] = status["remarks"]
    assert status["waiting"] == 2 and "b.pdf" in remark and str(data_dir()) not in remark
    assert not [path for path in data_dir().iterdir() if path.name.startswith("tmp")]


def test_the_routes_need_the_token_and_read_no_file_by_name(call, table):
    for method, route in [
        ("GET", "inbox"),
        ("POST", "inbox"),
        ("GET", "inbox/claims"),
        ("PUT", "inbox/claims/1"),
    ]:
        call(method, route, 401, token="wrong")
    assert call("POST", "inbox", 400, addresses=[str(table(ARTICLES))])["error"]["code"] == "bad-url"
    call("PUT", "inbox/claims/7", 404, state="flagged")


def test_what_was_read_before_a_cancellation_stays(inbox, assessor, table):
    def cancel(step, done, total):
        raise WinnowError("cancelled", "Cancelled.")

    with pytest.raises(WinnowError):
        take_in([str(table(ARTICLES))], inbox, assessor, cancel)
    assert [claim.text for claim in inbox.top(None).claims] == [TURBINES]


def test_the_command(command, table, tmp_path):
    done = command("triage", table(ARTICLES), tmp_path / "missing.html", "--json")
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.exit_code == 1 and [(row["text"], row["sites"]) for row in rows] == [
        (TURBINES, 2),
        (CRIME, 1),
    ]

    with NewsSite({"/rss": rss(), "/1": page(WAITING)}) as site:
        command("triage", f"{site.url}/rss")
        site.pages["/rss"] = rss("/1")
        assert WAITING not in command("triage").stdout
        shown = command("triage", "--feeds").stdout
    assert WAITING in shown and "2 sites" in shown and "3 in the Inbox" in shown
    assert "Saved feed" not in command("triage", "--forget", f"{site.url}/rss").stdout
