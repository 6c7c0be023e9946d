"""Published fact-checks and site ratings in the panel."""

import pytest

from support.browsers.articles import RANT, REPORT
from support.published import REVIEWS, add_factchecks, add_site_ratings, review
from support.server import Server

CLAIM = "A secret chemical is being pumped into every single home in the city, insiders have admitted."


@pytest.fixture(scope="module")
def informed_server(tmp_path_factory):
    home = tmp_path_factory.mktemp("informed")
    add_factchecks(home, [*REVIEWS[1:], review(CLAIM, "Pure invention")])
    add_site_ratings(home)
    with Server(home) as server:
        yield server


def test_findings_come_first_and_leave_the_verdict_alone(browser, web, informed_server):
    browser.use_port(informed_server.port)
    browser.open(web.page(RANT.page(), "http://m.daily-alarm.example/2031/water"))
    browser.press()
    browser.badge(f"{RANT.badge}· Fact-check found")
    with browser.panel():
        browser.see("A similar claim was checked")
        people = browser.find(".people").get_property("textContent")
        expected = [CLAIM, "Plumbline rated it Pure invention", "14 Mar 2026", "According to a bombshell"]
        expected += ["The lists disagree", "CRED-1", "Lin et al"]
        assert [text for text in expected if text not in people] == []
        assert "Kestrel" not in people and RANT.badge not in people
        assert browser.text().index(CLAIM) < browser.text().index(RANT.badge)
        assert browser.find(".people a").get_attribute("href") == review(CLAIM)["url"]
        assert browser.axe() == []


def test_selected_text_is_looked_up(browser, web, informed_server):
    browser.use_port(informed_server.port)
    browser.open(web.page(REPORT.page(after=f"<p id='comment'>Apparently: {CLAIM}</p>")))
    for selected, result in ("#comment", "Pure invention"), ("article p:last-child", "None of your 4"):
        browser.select(selected)
        browser.menu("look-up")
        browser.badge("Published fact-checks")
        with browser.panel():
            browser.see(result)
        browser.in_badge(".dismiss")[0].click()


def test_without_data_the_panel_says_how_to_get_it(browser, web):
    browser.open(web.page(REPORT.page()))
    browser.press()
    with browser.panel():
        browser.click("Add what fact-checkers have found")
        for command in "winnow factchecks update", "winnow sites update", "winnow open":
            browser.see(command)
