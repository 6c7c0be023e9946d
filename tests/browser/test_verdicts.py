"""A reader presses the button and gets an explained verdict."""

import pytest
from selenium.webdriver import ActionChains, Keys

from support.browsers.articles import FRONT_PAGE, RANT, REPORT, site
from support.browsers.browser import eventually

HIGHLIGHTED = "return [...(CSS.highlights.get(arguments[0]) ?? [])].map(String).join('')"


def test_the_panel_explains_the_servers_answer_and_marks_its_passages(browser, web, server):
    answer = server.call("POST", "check", json={"html": RANT.page()}).json()
    breakdown = answer["breakdown"]
    browser.open(web.page(RANT.page()))
    before = browser.run("return document.body.outerHTML")
    browser.press()
    browser.badge(RANT.badge)
    with browser.panel():
        for reason in breakdown["reasons"]:
            browser.see(reason["text"])
        browser.see(answer["summary"]["track_record"])
        assert "Probabilities" not in browser.text()
        browser.click(breakdown["passages"][0]["text"])
        browser.click("Details")
        for part in breakdown["groups"] + breakdown["learners"]:
            browser.see(part["label"])

    marked = browser.run(HIGHLIGHTED, "winnow")
    assert all(passage["text"].strip("“”.!?") in marked for passage in breakdown["passages"])
    chosen = eventually(lambda: browser.run(HIGHLIGHTED, "winnow-chosen"))
    assert chosen.strip("“”") == breakdown["passages"][0]["text"].strip("“”")
    assert browser.run("return document.body.outerHTML") == before

    browser.in_badge(".dismiss")[0].click()
    browser.no_badge()
    assert not browser.run(HIGHLIGHTED, "winnow")


def test_the_keyboard_opens_closes_and_dismisses(browser, web):
    browser.open(web.page(REPORT.page()))
    browser.press()
    browser.badge(REPORT.badge)
    browser.press()
    eventually(lambda: browser.in_badge("iframe[style]"), "A second press should open the panel")
    with browser.panel():
        eventually(lambda: browser.run("return document.hasFocus()"))
        browser.find(".close").send_keys(Keys.TAB)
        assert browser.run("return document.activeElement.className") == "passage"
        browser.run("dispatchEvent(new KeyboardEvent('keydown', {key: 'Escape'}))")
    eventually(lambda: not browser.in_badge("iframe") and browser.in_badge(".verdict:focus"))
    ActionChains(browser.driver).send_keys(Keys.ESCAPE).perform()
    browser.no_badge()


def test_a_skipped_page_offers_to_check_selected_text(browser, web, server):
    page = FRONT_PAGE.replace("</main>", f"</main><aside id='letter' hidden>{RANT.html('h2')}</aside>")
    skipped = server.call("POST", "check", json={"html": FRONT_PAGE}).json()
    assert skipped["verdict"] == "skipped"
    browser.open(web.page(page, "http://news.example/"))
    browser.press()
    browser.badge(skipped["summary"]["headline"])
    with browser.panel():
        browser.click("Check selected text")
        browser.see("Nothing is selected")
    browser.run("document.querySelector('#letter').hidden = false")
    browser.select("#letter")
    with browser.panel():
        browser.run("document.querySelector('[role=status] + button').click()")
    browser.badge(f"Selection: {RANT.badge}")


def test_selected_text_is_judged_apart_from_its_page(browser, web):
    letter = f"<aside id='comments'>{'<br>'.join(RANT.paragraphs)}</aside>"
    browser.open(web.page(REPORT.page(after=letter)))
    browser.press()
    browser.badge(REPORT.badge)
    browser.select("#comments")
    browser.menu("check-selection")
    browser.badge(f"Selection: {RANT.badge}")
    browser.in_badge(".verdict")[0].click()
    browser.badge(REPORT.badge)


def test_an_opinion_piece_says_so(browser, web):
    declared = '<script type="application/ld+json">{"@type": "OpinionNewsArticle"}</script>'
    browser.open(web.page(RANT.page(head=declared)))
    browser.press()
    browser.badge(RANT.badge)
    with browser.panel():
        browser.see("This page calls itself opinion")


def test_the_pages_own_rules_do_not_reach_the_badge_or_the_panel(browser, web):
    policy = "default-src 'none'; style-src 'nonce-a'; frame-src 'none'; require-trusted-types-for 'script'"
    style = """<style nonce="a">html { font-size: 4px; direction: rtl; background: #000; color: #fff }
        * { letter-spacing: 9px !important; text-transform: uppercase !important }
        iframe, button, :not(:defined) { display: none !important; opacity: 0 !important }</style>"""
    sizes = []
    for page, headers in [(RANT.page(), {}), (RANT.page(head=style), {"Content-Security-Policy": policy})]:
        browser.open(web.page(page, headers=headers))
        browser.press()
        browser.badge(RANT.badge)
        with browser.panel():
            browser.see("Passages that weighed most")
        sizes.append([browser.in_badge(".pill")[0].size, browser.in_badge("iframe")[0].size["width"]])
    assert sizes[0] == sizes[1]


def test_markup_in_a_headline_stays_text(browser, web):
    title = "Why <img src=x onerror=alert(1)> is what they hide"
    browser.open(web.page(site(RANT.html().replace(RANT.title, title.replace("<", "&lt;")), title)))
    browser.press()
    browser.badge(RANT.badge)
    with browser.panel():
        browser.see(title)
        assert browser.run("return document.images.length") == 1


@pytest.mark.parametrize(
    "headers",
    [{"Cross-Origin-Embedder-Policy": "require-corp"}, {"Content-Security-Policy": "sandbox allow-scripts"}],
    ids=["embedder policy", "sandbox"],
)
def test_a_page_that_restricts_frames_still_gets_its_panel(browser, web, headers):
    path = web.page(RANT.page(), "/restricted", headers)
    browser.open(f"http://127.0.0.1:{web.server_port}{path}")  # Embedder policies need a secure origin.
    browser.press()
    browser.badge(RANT.badge)
    browser.in_badge(".verdict")[0].click()
    eventually(lambda: browser.in_badge("iframe[style]") or len(browser.driver.window_handles) > 1)
    with browser.panel() if browser.in_badge("iframe[style]") else browser.popup():
        browser.see("Passages that weighed most")
