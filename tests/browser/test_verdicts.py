"""A reader presses the button and gets an explained verdict."""

import pytest
from selenium.webdriver import ActionChains, Keys

from support.browsers.articles import FRONT_PAGE, RANT, REPORT, SCAM, site
from support.browsers.browser import eventually

CLEAR_OF_PANEL = """const panel = arguments[0].getBoundingClientRect();
    const boxes = [...CSS.highlights.get(arguments[1])].map((range) => range.getBoundingClientRect());
    return boxes.length > 0 && boxes.every(({right, top, bottom}) =>
        right <= panel.left || (top >= 0 && bottom <= panel.top))"""


def letters(text):
    return "".join(filter(str.isalnum, "".join(text)))


def selection_badge(server, lines):
    answer = server.call("POST", "check", json={"text": "\n".join(lines)}).json()
    assert answer["verdict"] not in ("reliable", "skipped")
    return f"Selection: {answer['assessment']['headline']}"


def test_both_browsers_assign_the_shortcut(browser):
    browser.open_options()
    assert [each["shortcut"] for each in browser.run("return chrome.commands.getAll()")] == ["Alt+Shift+K"]


def test_the_panel_explains_the_servers_answer_and_marks_its_passages(browser, web, server):
    url = web.page(RANT.page())
    answer = server.call("POST", "check", json={"html": RANT.page(), "url": url}).json()
    breakdown = answer["breakdown"]
    browser.open(url)
    before = browser.run("return document.body.outerHTML")
    browser.press()
    browser.badge(RANT.badge)
    with browser.panel():
        browser.see(answer["assessment"]["detail"])
        browser.see(answer["assessment"]["next_step"])
        assert all(letters(reason["text"]) in letters(browser.text()) for reason in breakdown["reasons"])
        assert "Passages" not in browser.text()
        browser.open_line("This page")
        browser.see(answer["summary"]["track_record"])
        for passage in breakdown["passages"]:
            browser.see(passage["why"])
        browser.click(breakdown["passages"][0]["text"])
        browser.click("Details")
        for part in breakdown["groups"] + breakdown["learners"]:
            browser.see(part["label"])

    marked = letters(browser.highlighted("bad"))
    assert all(letters(passage["text"]) in marked for passage in breakdown["passages"])
    assert not browser.highlighted("good")
    assert letters(eventually(lambda: browser.highlighted("chosen"))) == letters(
        breakdown["passages"][0]["text"]
    )
    assert browser.run("return document.body.outerHTML") == before

    browser.in_badge(".dismiss")[0].click()
    browser.no_badge()
    assert not browser.highlighted("bad")


def test_pointing_at_a_reason_marks_its_examples_in_the_story_alone(browser, web, server):
    reasons = server.call("POST", "check", json={"html": RANT.page()}).json()["breakdown"]["reasons"]
    place, examples = next((n, each["examples"]) for n, each in enumerate(reasons, 1) if each["examples"])
    crumbs = f"<nav><a href='/'>Home</a> › <span>{RANT.title}</span> {' '.join(examples)}</nav>"
    browser.open(web.page(RANT.page().replace("<main>", f"{crumbs}<main>")))
    browser.press()
    places = (
        "return [...CSS.highlights.get(arguments[0])].map((r) => r.startContainer.parentElement.localName)"
    )
    with browser.panel():
        ActionChains(browser.driver, duration=0).move_to_element(
            browser.find(f".reasons li:nth-child({place})")
        ).perform()
    eventually(lambda: set(map(letters, browser.highlighted("pointed"))) == set(map(letters, examples)))
    assert set(browser.run(places, "winnow-pointed")) <= {"h1", "p"}

    with browser.panel():
        ActionChains(browser.driver, duration=0).move_to_element(browser.find(".brand")).perform()
    eventually(lambda: not browser.highlighted("pointed"))
    with browser.panel():
        browser.run("arguments[0].focus()", browser.find(".example"))
        reveal = "chrome.runtime.sendMessage({type: 'relay', message: {type: 'reveal', text: arguments[0]}})"
        browser.run(f"await {reveal}", RANT.title)
    eventually(lambda: browser.highlighted("pointed"))
    assert browser.run(places, "winnow-chosen") == ["h1"]


@pytest.mark.parametrize("width", ["auto", "1150px"], ids=["fluid", "fixed"])
def test_the_panel_keeps_off_the_passages(browser, web, width):
    style = f"<style>body {{ max-width: none; width: {width}; padding: 100vh 0 }}</style>"
    browser.open(web.page(REPORT.page(head=style)))
    before = browser.find("main").size
    browser.press()
    with browser.panel():
        browser.open_line("This page")
        browser.run("arguments[0].click()", browser.find(".passages button"))
    frame = browser.in_badge("iframe")[0]
    eventually(lambda: browser.run(CLEAR_OF_PANEL, frame, "winnow-chosen"))
    assert browser.highlighted("good")
    browser.in_badge(".verdict")[0].click()
    eventually(lambda: browser.find("main").size == before)


def test_a_notice_decides_and_shows_its_words(browser, web, server):
    browser.open(web.page(SCAM.page()))
    answer = server.call("POST", "check", json={"html": SCAM.page()}).json()
    assert (answer["assessment"]["outcome"], answer["assessment"]["notice"]) == ("warning", "pitch")
    browser.press()
    browser.badge(answer["assessment"]["headline"])
    with browser.panel():
        browser.click(answer["notices"][0]["quote"])
    assert eventually(lambda: browser.highlighted("chosen"))


def test_the_keyboard_opens_closes_and_dismisses(browser, web):
    browser.open(web.page(RANT.page()))
    browser.press()
    browser.badge(RANT.badge)
    browser.press()
    eventually(lambda: browser.in_badge("iframe[style]"), "A second press should open the panel")
    with browser.panel():
        eventually(lambda: browser.run("return document.hasFocus()"))
        browser.find(".close").send_keys(Keys.TAB)
        assert browser.run("return document.activeElement.className") == "example"
        # Later, since the frame must outlive the script that runs in it.
        browser.run("setTimeout(() => dispatchEvent(new KeyboardEvent('keydown', {key: 'Escape'})), 100)")
    eventually(lambda: not browser.in_badge("iframe") and browser.in_badge(".verdict:focus"))
    ActionChains(browser.driver).send_keys(Keys.ESCAPE).perform()
    browser.no_badge()


def test_a_skipped_page_offers_to_check_selected_text(browser, web, server):
    letter = f"<aside id='letter' contenteditable>{RANT.html('h2')}</aside>"  # Editable text is never sent.
    page = FRONT_PAGE.replace("</main>", f"</main>{letter}")
    skipped = server.call("POST", "check", json={"html": FRONT_PAGE}).json()
    assert skipped["verdict"] == "skipped"
    browser.open(web.page(page, "http://news.example/"))
    browser.press()
    browser.badge(skipped["summary"]["headline"])
    with browser.panel():
        browser.open_line("This page")
        browser.click("Check selected text")
        browser.see("Nothing is selected")
    browser.select("#letter")
    with browser.panel():
        browser.run("document.querySelector('[role=status] + button').click()")
    browser.badge(selection_badge(server, [RANT.title, *RANT.paragraphs]))


def test_selected_text_is_judged_apart_from_its_page(browser, web, server):
    letter = f"<aside id='comments'>{'<br>'.join(RANT.paragraphs)}</aside>"
    browser.open(web.page(REPORT.page(after=letter)))
    browser.press()
    browser.badge(REPORT.badge)
    browser.select("#comments")
    browser.menu("check-selection")
    browser.badge(selection_badge(server, RANT.paragraphs))
    browser.in_badge(".verdict")[0].click()
    browser.badge(REPORT.badge)


def test_an_opinion_piece_says_so(browser, web):
    declared = '<script type="application/ld+json">{"@type": "OpinionNewsArticle"}</script>'
    browser.open(web.page(RANT.page(head=declared)))
    browser.press()
    browser.badge(RANT.badge)
    with browser.panel():
        browser.see("Opinion · ")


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
            browser.see("What people found")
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
        browser.see("What people found")
