"""Every surface passes axe in light and dark, and survives 200% zoom."""

import pytest

from support.browsers.articles import RANT
from support.browsers.browser import eventually

UNFOLD = "for (const details of document.querySelectorAll('details')) details.open = true"
SURFACE = "return getComputedStyle(document.querySelector('.panel')).backgroundColor"


@pytest.fixture(params=[False, True], ids=["light", "dark"])
def dark(request, browser):
    browser.set_dark(request.param)
    yield request.param
    browser.set_dark(False)


def test_axe_finds_nothing(browser, web, server, dark):
    browser.open_options()
    browser.see("Connected")
    assert browser.axe() == []

    browser.pair(server)
    browser.click("Use the sample article")
    browser.see(RANT.badge)
    browser.run(UNFOLD)
    assert (browser.run(SURFACE) != "rgb(255, 255, 255)") == dark
    assert browser.axe() == []
    browser.open(f"{server.url}/static/home/sample.html")
    assert browser.axe() == []

    url = web.page(RANT.page())
    finding = {"url": url, "rating": "false", "note": "Checked.", "sources": ["https://water.example/"]}
    assert server.call("POST", "flags", paired=True, json=finding).ok
    browser.open(url)
    browser.press()
    browser.badge("Rated false")
    with browser.panel():
        browser.see("Checked.")
        browser.run(UNFOLD)
        assert (browser.run(SURFACE) != "rgb(255, 255, 255)") == dark
        assert browser.axe() == []
        browser.click("Flag this page")
    with browser.popup():
        browser.set_dark(dark)
        browser.click("Claim, sources and tags")
        assert browser.axe() == []


def test_the_badge_names_its_controls(browser, web):
    """axe can't enter a closed shadow root, so this asks the browser's own accessibility tree."""
    browser.open(web.page(RANT.page()))
    browser.press()
    browser.badge(RANT.badge)
    named = [(button.aria_role, button.accessible_name) for button in browser.in_badge("button")]
    assert named == [("button", RANT.badge), ("button", "Dismiss Winnow")]
    eventually(lambda: RANT.badge in browser.in_badge("[role=status]")[0].get_property("textContent"))


def test_everything_fits_at_twice_the_size(browser, web):
    browser.open(web.page(RANT.page(), "http://zoomed.example/story"))
    browser.driver.switch_to.new_window("tab")
    browser.open_options()
    browser.run("await chrome.tabs.setZoom((await chrome.tabs.query({active: false}))[0].id, 2)")
    browser.driver.close()
    browser.driver.switch_to.window(browser.first_tab)
    eventually(lambda: browser.run("return devicePixelRatio") == 2)

    browser.press()
    browser.badge(RANT.badge)
    browser.press()
    frame = eventually(lambda: browser.in_badge("iframe[style]"))[0]
    fits = """const {top, left, bottom, right} = arguments[0].getBoundingClientRect();
        return top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth"""
    assert browser.run(fits, frame) and browser.run(fits, browser.in_badge(".pill")[0])
    with browser.panel():
        browser.run(UNFOLD)
        assert browser.run(
            "const root = document.documentElement; return root.scrollWidth <= root.clientWidth"
        )
