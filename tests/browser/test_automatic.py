"""Checking without a press, on the sites that the user allows."""

import json
import threading

from support.browsers.articles import FRONT_PAGE, RANT, REPORT
from support.browsers.browser import eventually

REGISTERED = (
    "return (await chrome.scripting.getRegisteredContentScripts()).flatMap((script) => script.matches)"
)


def allow_site(browser, site):
    browser.will_allow(f"*://*.{site}/*")
    browser.open_options()
    browser.type("Or on this site", f"https://www.{site}/some/story")
    browser.click("Add site")
    eventually(lambda: browser.run(REGISTERED) == [f"*://*.{site}/*"])


def test_only_chosen_sites_are_read_and_only_until_removed(browser, web):
    assert browser.run(REGISTERED) == []
    allow_site(browser, "chosen.example")
    browser.open(web.page(RANT.page(), "http://m.chosen.example/story"))
    browser.badge(RANT.badge)
    for page, url in (RANT.page(), "http://other.example/story"), (FRONT_PAGE, "http://chosen.example/"):
        browser.open(web.page(page, url))
        browser.run("await new Promise((resolve) => setTimeout(resolve, 700))")
        assert browser.badge_text() is None

    browser.open("http://m.chosen.example/story")
    browser.badge(RANT.badge)
    browser.driver.switch_to.new_window("tab")
    browser.open_options()
    browser.click("Remove chosen.example")
    eventually(lambda: browser.run(REGISTERED) == [])
    browser.driver.switch_to.window(browser.first_tab)
    browser.no_badge()


def test_fifty_restored_tabs_wait_their_turn_and_none_is_lost(browser, web):
    allow_site(browser, "tabs.example")
    stories = {
        web.page(story.page(), f"http://tabs.example/story-{number}"): story
        for number, story in enumerate([RANT, REPORT] * 25)
    }
    report = """<script>const tell = () => document.querySelector("winnow-badge") && document.hidden &&
        navigator.sendBeacon("/drawn-while-hidden"); setInterval(tell, 500)</script>"""
    first = next(iter(stories))
    web.page(RANT.page(after=report), first)
    web.requests.clear()
    browser.open_in_background(list(stories))
    browser.open(web.page(REPORT.page(), "http://tabs.example/visible"))
    browser.badge(REPORT.badge)
    eventually(lambda: stories.keys() <= {path for _, path, _ in web.requests}, seconds=60)
    assert "drawn-while-hidden" not in str(web.requests)

    for handle in set(browser.driver.window_handles) - {browser.first_tab}:
        browser.driver.switch_to.window(handle)
        story = eventually(lambda: stories.pop(browser.driver.current_url, None))
        browser.badge(story.badge)
        browser.driver.close()
    browser.driver.switch_to.window(browser.first_tab)
    assert not stories


def test_unticking_all_sites_keeps_the_readers_own(browser, web):
    """The first site is as the released version stored it: a permission, and nothing else."""
    allow_site(browser, "chosen.example")
    browser.run("await chrome.storage.local.remove('sites')")
    browser.will_allow("*://*/*")
    browser.open_options()
    browser.click("Check articles on all sites")
    eventually(lambda: "*://*/*" in browser.run(REGISTERED))
    browser.click("Check articles on all sites")
    eventually(lambda: browser.run(REGISTERED) == ["*://*.chosen.example/*"])
    browser.see("chosen.example")
    browser.open(web.page(RANT.page(), "http://chosen.example/story"))
    browser.badge(RANT.badge)


def test_an_all_clear_waits_for_the_rest_of_the_page(browser, web):
    allow_site(browser, "slow.example")
    arrived = threading.Event()
    more = "".join(f"<p>{paragraph}</p>" for paragraph in RANT.paragraphs * 3)
    script = f"document.querySelector('article').insertAdjacentHTML('beforeend', {json.dumps(more)})"
    web.page(script, "http://slow.example/more.js", {"Content-Type": "text/javascript"}, delay=arrived)
    # What the page can see of the badge is whether there is one, so it notes that as the rest arrives.
    loader = """<script async src="/more.js"
        onload="window.hadBadge = !!document.querySelector('winnow-badge')"></script>"""
    threading.Timer(1, arrived.set).start()
    browser.open(web.page(REPORT.page(after=loader), "http://slow.example/story"))
    assert browser.run("return hadBadge") is False
    assert REPORT.badge not in eventually(browser.badge_text)


def test_all_sites(browser, web):
    browser.will_allow("*://*/*")
    browser.open_options()
    browser.click("Check articles on all sites")
    eventually(lambda: browser.run(REGISTERED) == ["*://*/*"])
    browser.open(web.page(RANT.page()))
    browser.badge(RANT.badge)
    browser.in_badge(".dismiss")[0].click()
    browser.no_badge()
    browser.run("document.querySelector('main').innerHTML = arguments[0]", REPORT.html())
    browser.badge(REPORT.badge)


def test_an_automatic_check_reports_trouble_on_the_toolbar_alone(browser, web, server):
    allow_site(browser, "chosen.example")
    browser.use_port(web.server_port)
    web.pages.pop("/api/v1/health", None)
    web.requests.clear()
    browser.open(web.page(RANT.page(), "http://chosen.example/story"))
    eventually(lambda: "/api/v1/health" in str(web.requests))
    assert browser.badge_text() is None

    browser.driver.switch_to.new_window("tab")
    browser.open_options()
    mark = "return chrome.action.getBadgeText({tabId: (await chrome.tabs.query({active: false}))[0].id})"
    eventually(lambda: browser.run(mark) == "!")
    browser.use_port(server.port)
    browser.driver.switch_to.window(browser.first_tab)
    browser.badge(RANT.badge)
