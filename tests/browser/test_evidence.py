"""Published fact-checks and site ratings in the panel."""

import pytest

from support.browsers.articles import RANT, REPORT
from support.server import Server, run_winnow

CLAIM = "A secret chemical is being pumped into every single home in the city, insiders have admitted."
FILES = {
    "checks.csv": f"""claim,rating,url,checker,date
"{CLAIM}",Pants on fire,https://checks.example/water,Marrowby Checks,2031-05-04
The moon landing was filmed in a car park.,False,https://checks.example/moon,Marrowby Checks,2030-01-02
""",
    "Press Watch.csv": "domain,rating,note\nrated.example,unreliable,<i>Often</i> retracts\n",
    "Reading Room.csv": "domain,rating\nrated.example,reliable\n",
}


@pytest.fixture(scope="module")
def informed_server(tmp_path_factory):
    home = tmp_path_factory.mktemp("informed")
    for name, content in FILES.items():
        (home / name).write_text(content, encoding="utf-8")
    checks, *lists = (home / name for name in FILES)
    for command in ("factchecks", "import", checks), ("sites", "import", *lists, "--date", "2031"):
        done = run_winnow(*command, home=home)
        assert done.returncode == 0, done.stderr
    with Server(home) as server:
        yield server


def test_findings_come_first_and_leave_the_verdict_alone(browser, web, informed_server):
    browser.use_port(informed_server.port)
    browser.open(web.page(RANT.page(), "http://m.rated.example/2031/water"))
    browser.press()
    browser.badge(f"{RANT.badge}· Fact-check found")
    with browser.panel():
        browser.see("A similar claim was checked")
        people = browser.find(".people").get_property("textContent")
        expected = [CLAIM, "Marrowby Checks rated it Pants on fire", "4 May 2031", "According to a bombshell"]
        expected += ["The lists disagree", "Press Watch · 2031", "Reading Room", "<i>Often</i> retracts"]
        assert [text for text in expected if text not in people] == []
        assert "moon" not in people and RANT.badge not in people
        assert browser.text().index(CLAIM) < browser.text().index(RANT.badge)
        assert browser.find(".people a").get_attribute("href") == "https://checks.example/water"
        assert browser.axe() == []


def test_selected_text_is_looked_up(browser, web, informed_server):
    browser.use_port(informed_server.port)
    browser.open(web.page(REPORT.page(after=f"<p id='comment'>Apparently: {CLAIM}</p>")))
    for selected, result in ("#comment", "Pants on fire"), ("article p:last-child", "None of your 2"):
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
