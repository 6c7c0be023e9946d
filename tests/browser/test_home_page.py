"""The page that `winnow serve` opens."""

from pathlib import Path

from support.browsers.articles import RANT, REPORT
from support.browsers.browser import eventually


def test_it_shows_how_to_load_the_extension_and_pairs_in_one_click(browser, server):
    browser.open(server.pairing_url())
    browser.see("Running")
    browser.see({"chromium": "Load unpacked", "firefox": "Load Temporary Add-on"}[browser.name])
    assert (Path(eventually(lambda: browser.find("#folder").text)) / "manifest.json").is_file()
    assert "code=" not in browser.driver.current_url
    browser.click("Pair the extension")
    browser.see("Extension loaded and paired")

    browser.click("the sample article")
    browser.see(RANT.title)
    browser.press()
    browser.badge(RANT.badge)


def test_it_says_why_pairing_cannot_go_on(browser, server):
    browser.open(server.url)
    browser.run("localStorage.clear()")
    browser.click("Pair the extension")
    browser.see("winnow open")
    browser.use_port(server.port + 1)
    browser.open(server.url)
    browser.see(f"set port {server.port}")


def test_pasted_text_is_drawn_in_the_panel(browser, server):
    browser.open(server.url)
    browser.click("Use the sample article")
    browser.see(RANT.badge)
    browser.type("Headline", REPORT.title)
    browser.run("document.querySelector('#text').value = arguments[0]", "\n\n".join(REPORT.paragraphs))
    browser.click("Check text")
    browser.see(REPORT.badge)
