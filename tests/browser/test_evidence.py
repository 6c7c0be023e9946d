"""Published fact-checks, site ratings and claims in the panel."""

import pytest

from support.browsers.articles import RANT, REPORT, Story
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


def test_each_line_opens_on_its_findings(browser, web, informed_server):
    browser.use_port(informed_server.port)
    browser.open(web.page(RANT.page(), "http://m.daily-alarm.example/2031/water"))
    browser.press()
    with browser.panel():
        assert "Lin et al" not in browser.text()
        browser.open_line("This site")
        for text in "The lists disagree", "CRED-1", "Lin et al":
            browser.see(text)
        browser.open_line("What people found")
        browser.see("Matched automatically")
        checked = browser.find(".checked-claim").text
        assert CLAIM in checked and "Plumbline rated that claim Pure invention" in checked
        assert "According to a bombshell" in browser.find("#winnow-people .quotation").text
        assert browser.find("#winnow-people a").get_attribute("href") == review(CLAIM)["url"]
        assert browser.axe() == []


def test_a_denial_is_shown_as_agreeing(browser, web, informed_server):
    denial = "No, a secret chemical is not being pumped into every single home in the city"
    browser.use_port(informed_server.port)
    browser.open(web.page(Story(denial, REPORT.paragraphs, "").page()))
    browser.press()
    with browser.panel():
        browser.see("Agrees with a fact-check")


def test_selected_text_is_looked_up(browser, web, informed_server):
    browser.use_port(informed_server.port)
    browser.open(web.page(REPORT.page(after=f"<p id='comment'>Apparently: {CLAIM}</p>")))
    for selected, result in (
        ("#comment", "Pure invention"),
        ("article p:last-child", "No check of this claim"),
    ):
        browser.select(selected)
        browser.menu("look-up")
        browser.badge("Published fact-checks")
        with browser.panel():
            browser.see(result)
        browser.in_badge(".dismiss")[0].click()


def test_a_claim_is_looked_up_and_flagged(browser, web, informed_server):
    request = {"html": REPORT.page(), "include_claims": True}
    claims = informed_server.call("POST", "check", json=request).json()["claims"]
    browser.use_port(informed_server.port)
    browser.open(web.page(REPORT.page()))
    browser.press()
    with browser.panel():
        browser.open_line("Worth checking")
        assert len(claims) == 3 and all(claim["text"] in browser.text() for claim in claims)
        browser.click("Look up")
        browser.see("No check of this claim")
        browser.click("Flag")
    with browser.popup():
        browser.see(claims[0]["text"])


def test_without_data_the_panel_says_how_to_get_it(browser, web, server):
    browser.open(web.page(REPORT.page()))
    browser.press()
    with browser.panel():
        browser.open_line("This site")
        browser.open_line("What people found")
        for text in (
            "Get site ratings",
            "Get fact-checks",
            f"{server.call('GET', 'health').json()['command']} open",
        ):
            browser.see(text)
        assert browser.find("#winnow-people a").get_attribute("href") == f"{server.url}/#evidence"
