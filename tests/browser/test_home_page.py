"""The page that `winnow serve` opens."""

import io
import zipfile
from pathlib import Path

import requests

from support.browsers.articles import RANT, REPORT
from support.browsers.browser import eventually


def test_it_shows_how_to_load_the_extension_and_pairs_in_one_click(browser, server):
    browser.open_home(server.pairing_url())
    browser.see("Running")
    browser.see({"chromium": "Load unpacked", "firefox": "Load Temporary Add-on"}[browser.name])
    if browser.name == "chromium":
        assert (Path(browser.find("#folder").text) / "manifest.json").is_file()
    else:
        package = requests.get(browser.find("a[download]").get_property("href")).content
        assert "manifest.json" in zipfile.ZipFile(io.BytesIO(package)).namelist()
    assert "code=" not in browser.driver.current_url
    browser.click("Pair the extension")
    browser.see("Extension loaded and paired")

    browser.click("the sample article")
    browser.see(RANT.title)
    browser.press()
    browser.badge(RANT.badge)


def test_it_says_why_pairing_cannot_go_on(browser, server):
    browser.open_home(server.url)
    browser.run("localStorage.clear()")
    browser.click("Pair the extension")
    browser.see("To show that this is you")
    browser.run(
        """dispatchEvent(new Event("focus"));
        await new Promise((done) => (onmessage = ({data}) => data.winnowExtension && done()))"""
    )
    assert "To show that this is you" in browser.text()
    browser.use_port(server.port + 1)
    browser.open_home(server.url)
    browser.see(f"set port {server.port}")


def paste(browser, text):
    browser.run("document.querySelector('#text').value = arguments[0]", text)
    browser.click("Check text")


def test_a_pasted_first_line_is_the_headline_and_the_sample_can_be_undone(browser, server):
    browser.open_home(server.url)
    pasted = "\n\n".join([REPORT.title, *REPORT.paragraphs])
    paste(browser, pasted)
    browser.see(REPORT.badge)
    assert browser.find("#result .about").get_property("textContent") == REPORT.title

    browser.click("Use the sample article")
    browser.see(RANT.badge)
    browser.click("Use the sample article")
    browser.click("Bring back my text")
    assert [browser.field(name).get_property("value") for name in ("Headline", "Article")] == ["", pasted]


def test_a_passage_scrolls_into_view(browser, server):
    browser.open_home(server.url)
    paste(browser, "\n" * 200 + "\n\n".join(RANT.paragraphs))
    browser.see(RANT.badge)
    browser.run(
        """for (const section of document.querySelectorAll("#result details")) section.open = true;
        document.querySelector("#text").scrollTop = 0;
        document.querySelector("#result button.quotation").click();"""
    )
    field = browser.field("Article")
    assert field.get_property("selectionEnd") > field.get_property("selectionStart") >= 200
    assert field.get_property("scrollTop") > 200 * 15


def test_a_link_and_a_stopped_server_are_explained(browser, server):
    browser.open_home(server.url)
    browser.see("Running")
    paste(browser, "www.post.example/story")
    browser.see("That is a link")
    command = server.call("GET", "health").json()["command"]
    server.stop()
    browser.click("Use the sample article")
    browser.see(f"Run {command} serve")
    assert browser.find("#running").text == "Stopped"


def test_one_click_gets_the_evidence_and_a_switch_keeps_it_fresh(browser, server):
    browser.open_home(server.pairing_url())
    browser.see(server.call("GET", "updates").json()["sites"]["downloads"])
    for wanted in (True, False):
        browser.click("Refresh them each week")
        eventually(lambda wanted=wanted: server.call("GET", "updates").json()["weekly"] is wanted)
    browser.click("Get site ratings and fact-checks")
    for name in ("sites", "factchecks"):  # Their addresses lead nowhere here, and the page says so.
        update = eventually(lambda name=name: server.call("GET", name).json()["update"]["message"])
        browser.see(update.partition("`")[0])
