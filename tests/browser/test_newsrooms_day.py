"""From feeds to a published page, on two desks that share a folder."""

import json

import lxml.html
from selenium.webdriver import ActionChains, Keys

from support import newsroom
from support.desk import downloaded, has_open, keys, lists, open_desk
from support.news_site import NewsSite
from support.newsroom import CRIME, TURBINES, TURBINES_AGAIN, WAITING
from support.server import Server

HEARD = "The ferry fare has tripled since 2020"
EXPLANATION = "The survey counted 40 birds, <b>not</b> 40,000."


def inbox_holds(browser, *claims):
    lists(browser, *claims, within="#claims .claim")


def join(browser, server, name, folder):
    open_desk(browser, server)
    browser.type("Your name", name)
    browser.type("Organisation", "Harbour Checks" + Keys.ENTER)
    browser.see(name)
    browser.click("Team")
    browser.type("The folder", f"{folder}{Keys.ENTER}")
    browser.see("Your flags are shared")


def test_a_newsrooms_day(browser, tmp_path):
    (folder := tmp_path / "Dropbox").mkdir()
    (saved := tmp_path / "saved.html").write_text(
        newsroom.page(TURBINES_AGAIN, canonical="https://moor-news.example/birds"), encoding="utf-8"
    )
    pages = {"/rss": newsroom.rss("/1", "/2"), "/1": newsroom.page(TURBINES), "/2": newsroom.page(CRIME)}
    with NewsSite(pages) as site, Server(tmp_path / "ada") as ada, Server(tmp_path / "ben") as ben:
        join(browser, ada, "Ada Quill", folder)
        browser.click("Inbox 0")
        browser.find("[name=addresses]").send_keys(f"{site.url}/rss", Keys.ENTER)
        browser.see("Read 2 articles")
        browser.find("#inbox-files").send_keys(str(saved))
        browser.see("2 sites")
        inbox_holds(browser, TURBINES, CRIME)
        assert browser.axe() == []

        first = browser.find("#claims [data-key^=dismissed]")
        ActionChains(browser.driver, duration=0).double_click(first).perform()
        browser.see("Dismissed")
        browser.click("Undo")
        inbox_holds(browser, TURBINES, CRIME)
        browser.click_on("#claims .claim")
        keys(browser, "x", "u")
        browser.see("Undid dismissing")
        inbox_holds(browser, TURBINES, CRIME)
        keys(browser, "f", "x")
        browser.see("No claims are waiting")
        pages |= {"/rss": newsroom.rss("/3", "/4"), "/3": newsroom.page(CRIME), "/4": newsroom.page(WAITING)}
        browser.click("Fetch feeds")
        inbox_holds(browser, WAITING)

        browser.click("To check 1")
        browser.click_on("#rows a")
        browser.type("Private note", "My source is the warden")
        browser.type("Assigned to", "Ben Osei" + Keys.TAB)
        browser.see("For Ben Osei")
        browser.click("New flag")
        browser.type("The claim", HEARD)
        browser.find("#new [name=claimant]").send_keys("Ivo Penn", Keys.TAB, "Harbour Radio", Keys.ENTER)
        has_open(browser, HEARD)

        join(browser, ben, "Ben Osei", folder)
        browser.click("From colleagues 2")
        browser.see("Ivo Penn, Harbour Radio")
        browser.click_on("#rows li:last-child a")
        browser.see("Since you last looked")
        assert "warden" not in browser.text() + "".join(
            file.read_text("utf-8") for file in folder.glob("*.jsonl")
        )
        browser.type("Public explanation", EXPLANATION)
        browser.type("Address of the published check", "checks.example/swallows")
        browser.click("Missing context")
        page = lxml.html.parse(downloaded(browser, tmp_path / "site", "Download as a page"))

        open_desk(browser, ada, "?view=colleagues")
        browser.see("Ben Osei, Harbour Checks:")
        browser.see("rating → Missing context")
        browser.click("Mark all as seen")
        lists(browser)

    assert EXPLANATION in page.find("body").text_content() and "warden" not in page.getroot().text_content()
    review = json.loads(page.find(".//script[@type='application/ld+json']").text)
    assert (review["claimReviewed"], review["url"]) == (TURBINES, "https://checks.example/swallows")
    assert review["reviewRating"]["alternateName"] == "Missing context"
    assert "Odile Farrant" in review["itemReviewed"]["author"]["name"]
