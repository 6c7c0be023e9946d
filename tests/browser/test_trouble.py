"""When something is wrong, the extension says what, and what to do."""

import json
import threading

import pytest

from support.browsers.articles import RANT
from support.browsers.browser import eventually

PDF = b"""%PDF-1.1
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]>>endobj
trailer<</Root 1 0 R>>"""


def test_the_server_stopping_and_starting_again(browser, web, server):
    command = server.call("GET", "health").json()["command"]
    browser.open_options()
    browser.see("Connected")
    server.stop()
    browser.open(web.page(RANT.page()))
    browser.press()
    browser.badge("Winnow isn’t running")
    with browser.panel():
        assert browser.find("code").text == f"{command} serve"
        browser.click("Close the panel")
    eventually(lambda: not browser.in_badge("iframe"))
    browser.press()  # Only a page's first check retries by itself, which would race the click below.
    eventually(lambda: browser.in_badge("iframe"))
    with browser.panel():
        server.start()
        browser.click("Try again")
    browser.badge(RANT.badge)


def test_the_background_script_being_stopped(browser, web):
    browser.open(web.page(RANT.page()))
    browser.press()
    browser.badge(RANT.badge)
    browser.stop_background()
    with browser.panel():
        browser.see("What people found")


@pytest.mark.parametrize(
    ("health", "headline"),
    [(json.dumps({"api": 2}), "another version of Winnow"), ("<h1>It works</h1>", "Another program")],
    ids=["version", "stranger"],
)
def test_the_wrong_server_is_sent_no_page(browser, web, health, headline):
    web.page(health, "/api/v1/health")
    browser.use_port(web.server_port)
    web.requests.clear()
    browser.open(web.page(RANT.page()))
    browser.press()
    browser.badge(headline)
    assert {path for _, path, _ in web.requests if path.startswith("/api/")} == {"/api/v1/health"}


def test_a_slow_server(browser, web):
    released = threading.Event()
    web.page(json.dumps({"api": 1}), "/api/v1/health")
    web.page("{}", "/api/v1/check", delay=released)
    browser.use_port(web.server_port)
    browser.open(web.page(RANT.page()))
    browser.press()
    browser.badge("Checking…")
    browser.badge("taking too long")
    released.set()


@pytest.mark.parametrize("kind", ["pdf", "browser page"])
def test_a_page_that_cannot_be_read(browser, web, kind):
    own = {"chromium": "chrome://version", "firefox": "about:license"}[browser.name]
    browser.open(web.page(PDF, headers={"Content-Type": "application/pdf"}) if kind == "pdf" else own)
    browser.press()
    with browser.popup():
        browser.see("Winnow can’t read this page")
        browser.see("Check selected text")
