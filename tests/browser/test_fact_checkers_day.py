"""Pair, flag, revisit, edit, export, import on a second installation, and retrain."""

import json

from selenium.webdriver import Keys

from support import corpus
from support.browsers.articles import RANT, REPORT
from support.desk import export, lists, open_desk, upload
from support.lab import lab
from support.server import Server

ADDRESS = "http://www.marrowby-courier.example/story?id=7"


def flag(browser, url, rating, note=""):
    browser.open(url)
    browser.press()
    with browser.panel():
        browser.click("Flag this page")
    with browser.popup() as window:
        browser.type("Note", note)
        browser.click(rating)
    browser.closes(window)


def shows(browser, url, badge):
    browser.open("about:blank")  # An address with a fragment would not load again, and its badge would stay.
    browser.open(url)
    browser.press()
    browser.badge(badge)


def start_at(browser, server):
    browser.use_port(server.port)
    browser.pair(server)


def give_name(browser, name, organisation):
    browser.type("Your name", name)
    browser.type("Organisation", organisation + Keys.ENTER)
    browser.see(name)


def test_a_fact_checkers_day(browser, web, tmp_path):
    variant = web.page(REPORT.page(), "http://m.marrowby-courier.example/story/amp?utm_source=mail&id=7#top")
    neighbour = web.page(RANT.page(), ADDRESS.replace("7", "8"))

    with Server(tmp_path / "ada") as ada:
        start_at(browser, ada)
        flag(browser, web.page(REPORT.page(), ADDRESS), "False", "My source is the clerk")
        shows(browser, variant, "Rated false by you")
        shows(browser, neighbour, RANT.badge)
        flag(browser, neighbour, "Unproven")

        open_desk(browser, ada)
        give_name(browser, "Ada Quill", "Harbour Checks")
        browser.click("Disagreements 1")
        lists(browser, REPORT.title)
        browser.click_on("#rows a")
        browser.type("Claim", "The repair is paid for")
        browser.type("Address of the published check", "checks.example/repair")
        browser.click("Misleading")
        browser.see("Rating: False → Misleading")

        [review] = json.loads(export(browser, tmp_path / "public", "claimreview").read_bytes())
        assert (review["claimReviewed"], review["author"]["name"]) == (
            "The repair is paid for",
            "Harbour Checks",
        )
        open_desk(browser, ada)
        for_ben = export(browser, tmp_path / "shared")
        assert b"clerk" not in for_ben.read_bytes()

    with Server(tmp_path / "ben") as ben:
        start_at(browser, ben)
        open_desk(browser, ben)
        give_name(browser, "Ben Osei", "")
        upload(browser, for_ben)
        browser.see("2 added")
        browser.click("Close")
        upload(browser, for_ben)
        browser.see("0 added, 0 updated, 2 already here")
        browser.click("Close")
        lists(browser, RANT.title, REPORT.title)
        for_training = export(browser, tmp_path / "training")
        shows(browser, variant, "Rated misleading by Ada Quill")

    articles = corpus.write(tmp_path / "articles.jsonl", corpus.rows(60))
    report = lab("train", articles, for_training, "--out", tmp_path / "model", "--name", "corrected")
    assert "Read 61 articles" in report and "1 skipped: a flag rated unproven" in report
    with Server(tmp_path / "ben", "--model", tmp_path / "model", port=ben.port) as retrained:
        assert retrained.call("GET", "health").json()["model"]["name"] == "corrected"
        shows(browser, variant, "Rated misleading by Ada Quill")
