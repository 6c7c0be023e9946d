"""Updates in a running server, against local stand-ins for the publishers."""

import json
import time
from datetime import timedelta

import pytest

from support.published import CRED_1, REVIEWS, Publisher, add_encoder, add_factchecks, add_site_ratings, feed
from support.server import Server
from winnow_evidence import background
from winnow_evidence.home import data_dir


@pytest.fixture
def publishers():
    add_encoder(data_dir())
    with Publisher(feed()) as checks, Publisher(CRED_1.encode()) as lists:
        yield checks, lists, {"WINNOW_FACTCHECKS_URL": checks.url, "WINNOW_SITES_URL": lists.url}


def status_when(server, route, ready):
    for _ in range(3000):
        if ready((status := server.call("GET", route).json())["update"]):
            return status
        time.sleep(0.02)
    raise AssertionError(status)


def settled(server, route):
    return status_when(server, route, lambda update: update["state"] not in ("idle", "running"))


def test_one_click_cancel_and_consent(publishers):
    checks, lists, env = publishers
    with Server(data_dir(), env=env) as server:
        overview = server.call("GET", "updates").json()
        assert (overview["weekly"], "200 MB" in overview["factchecks"]["downloads"]) == (False, True)
        changes = [
            ("POST", "updates"),
            ("PUT", "updates"),
            ("POST", "sites/update"),
            ("DELETE", "sites/update"),
        ]
        assert {server.call(*change).status_code for change in changes} == {401}

        checks.flowing.clear()
        server.call("POST", "updates", paired=True)
        midway = status_when(server, "factchecks", lambda update: update["done"])["update"]
        assert (midway["unit"], midway["done"], midway["total"]) == ("bytes", len(feed()) // 2, len(feed()))
        assert settled(server, "sites")["count"] == 2
        server.call("DELETE", "factchecks/update", paired=True)
        assert settled(server, "factchecks")["update"]["state"] == "cancelled"

        checks.flowing.set()
        server.call("POST", "factchecks/update", paired=True)
        assert settled(server, "factchecks")["count"] == len(REVIEWS)
        checks.body = feed(REVIEWS[:1])
        server.call("POST", "factchecks/update", paired=True)
        asked = settled(server, "factchecks")
        assert (asked["update"]["state"], asked["count"]) == ("confirm", len(REVIEWS))
        server.call("POST", "factchecks/update?shrink=true", paired=True)
        assert "Removed 3" in settled(server, "factchecks")["update"]["message"]

        lists.status = 500
        server.call("POST", "sites/update", paired=True)
        failed = settled(server, "sites")
        assert ("answered 500" in failed["update"]["message"], failed["count"]) == (True, 2)


def test_the_weekly_refresh_asks_only_if_switched_on_and_only_for_what_is_old(
    publishers, command, monkeypatch
):
    checks, lists, env = publishers
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    command("factchecks", "update"), command("sites", "update")
    receipt = data_dir() / "updates" / "factchecks.json"
    receipt.write_text(json.dumps(json.loads(receipt.read_text()) | {"checked": "2026-01-01T00:00:00Z"}))
    checks.body = feed(REVIEWS[1:])

    with Server(data_dir(), env=env) as server:
        assert server.call("GET", "factchecks").json()["update"]["state"] == "idle"
        assert server.call("PUT", "updates", paired=True, json={"weekly": True}).json()["weekly"]
        assert settled(server, "factchecks")["count"] == len(REVIEWS) - 1
    assert (checks.requests, lists.requests) == (2, 1)


def test_the_weekly_refresh_brings_nothing_that_the_user_lacks_or_removed(monkeypatch):
    monkeypatch.setattr(background, "REFRESH_AFTER", timedelta(0))
    own_checks, ratings = add_factchecks(data_dir()), add_site_ratings(data_dir())
    assert not background.BackgroundUpdate(own_checks).is_due()
    assert background.BackgroundUpdate(ratings).is_due()
    ratings.remove("CRED-1")
    assert ratings.status()["count"] and not background.BackgroundUpdate(ratings).is_due()
