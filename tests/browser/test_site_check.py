"""A reader has Winnow read a site's other articles."""

import threading

import pytest

from support.browsers.articles import RANT, REPORT, Story
from support.browsers.browser import eventually
from support.browsers.outlet import Outlet, stories
from support.news_site import WALL

TRACKERS = '<img src="http://ads.example/seen.png" alt=""><script src="/counter.js"></script>'


def kept(server):
    return server.call("GET", "sites/checks", paired=True).json()["checks"]


@pytest.fixture(autouse=True)
def _forget_sites(server):
    assert server.call("DELETE", "sites/checks", paired=True).ok


@pytest.fixture(scope="module")
def doubtful(shared_server):
    """A story that gets "Can't tell": a report, with as much of a rant as it takes."""
    sentences = " ".join(RANT.paragraphs).split(". ")
    for count in range(1, len(sentences)):
        story = Story(
            REPORT.title, [*REPORT.paragraphs[:5], ". ".join(sentences[:count]) + "."], "Can't tell"
        )
        if shared_server.call("POST", "check", json={"html": story.page()}).json()["verdict"] == "unsure":
            return story
    raise AssertionError("No mixture gets “Can't tell”")


def check_site(browser, url):
    browser.open(url)
    browser.press()
    with browser.panel():
        browser.click("Check this site")


def test_a_front_page_leads_to_a_verdict_that_serves_later_articles(browser, web, server, doubtful):
    outlet = Outlet(web, "siren.example")
    outlet.publish(WALL)
    outlet.publish("", status=403)
    outlet.publish("", status=302, headers={"Location": "http://elsewhere.example/2031/05/landing"})
    moved = web.page(RANT.page(), f"{outlet.url}2031/05/moved")
    outlet.publish("", status=302, headers={"Location": moved})
    outlet.publish(RANT.page())
    rants = outlet.publish_stories("unreliable", 5, after=TRACKERS)
    outlet.links["http://elsewhere.example/2031/05/linked"] = "A story on another site altogether"
    browser.pair(server)
    browser.open(outlet.front_page(headers={"Set-Cookie": "reader=known"}))
    assert browser.run("return document.cookie") == "reader=known"
    web.requests.clear()
    browser.press()
    with browser.panel():
        browser.click("Check this site")
        [check] = eventually(lambda: kept(server))
        for text in RANT.title, check["summary"]["track_record"], "Kept for 30 days":
            browser.see(text)
        assert browser.axe() == []
    browser.badge(check["summary"]["headline"])
    assert check["verdict"] == "unreliable"
    assert {article["url"] for article in check["articles"]} - set(rants) in (
        {moved},
        {f"{outlet.url}2031/05/story-4"},
    )
    assert len(check["articles"]) == 6
    assert (
        not web.asked_for("http://elsewhere.")
        + web.asked_for("http://ads.")
        + web.asked_for(f"{outlet.url}counter")
    )
    assert all(web.headers[url]["Cookie"] is None for url in web.asked_for(f"{outlet.url}2031"))

    browser.open(web.page(doubtful.page(), f"{outlet.url}2031/06/later"))
    browser.press()
    browser.badge(check["summary"]["headline"])
    browser.open_options()
    browser.click("Forget siren.example")
    browser.see("No site checks are kept")
    assert kept(server) == []


def test_slow_pages_come_two_at_a_time_and_can_be_cancelled(browser, web, server):
    outlet, released = Outlet(web, "slow-siren.example"), threading.Event()
    for number, story in enumerate(stories("unreliable", 8)):
        outlet.publish(story.page(), story.title, delay=released if number >= 2 else None)
    browser.pair(server)
    check_site(browser, outlet.front_page())
    browser.badge("Reading the site")
    with browser.panel():
        browser.see("Read 2 of up to 8")
        eventually(lambda: len(web.asked_for(f"{outlet.url}2031")) == 4)
        browser.click("Cancel")
        browser.see("Check this site")
        released.set()
        browser.run("await new Promise((resolve) => setTimeout(resolve, 300))")
    assert len(web.asked_for(f"{outlet.url}2031")) == 4 and kept(server) == []
    web.requests.clear()


def test_cant_tell_starts_a_check_through_the_feed_if_the_reader_chose_that(browser, web, server, doubtful):
    outlet = Outlet(web, "courier.example")
    outlet.publish_stories("reliable", 10)
    outlet.feed()
    strict = {"Content-Security-Policy": "default-src 'self' 'unsafe-inline'"}
    url = web.page(doubtful.page(), f"{outlet.url}local/bridge-repair-vote", strict)
    browser.pair(server)
    web.requests.clear()
    browser.open(url)
    browser.press()
    browser.badge(doubtful.badge)
    with browser.panel():
        assert browser.find(".outcome .primary").text == "Check this site"
    assert not web.asked_for(f"{outlet.url}2031")

    browser.open_options()
    browser.click("Check the site whenever an article gets “Can’t tell”")
    browser.stores("checkSiteWhenUnsure", True)
    browser.open(url)
    browser.press()
    [check] = eventually(lambda: kept(server))
    assert len(check["articles"]) == 8 and len(web.asked_for(f"{outlet.url}2031")) == 7, "Its own page counts"
    assert check["verdict"] == "reliable"
    browser.badge(check["summary"]["headline"])


def test_a_site_that_refuses_is_explained(browser, web):
    outlet = Outlet(web, "fortress.example")
    outlet.publish_stories("reliable", 8, status=403)
    check_site(browser, outlet.front_page())
    with browser.panel():
        browser.see("Check again")
        browser.see("won't let Winnow read it")


def test_a_private_window_gets_its_answer_and_stores_nothing(browser, web, server):
    outlet = Outlet(web, "private-siren.example")
    outlet.publish_stories("unreliable", 5)
    browser.pair(server)
    browser.open_options()
    before = browser.run("return chrome.storage.local.get()")
    with browser.private_window():
        check_site(browser, outlet.front_page())
        with browser.panel():
            browser.see("Not kept")
            assert browser.find(".outcome").get_attribute("data-tone") == "warn"
    assert kept(server) == []
    assert browser.run("return chrome.storage.local.get()") == before
    assert not [
        path for path in server.home.rglob("*") if path.is_file() and b"private-siren" in path.read_bytes()
    ]
