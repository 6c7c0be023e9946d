"""Pages that load late, hide behind dialogs, or swap one article for another."""

import pytest

from support.browsers.articles import RANT, REPORT, site
from support.browsers.browser import eventually

SWAP = "document.querySelector('main').innerHTML = arguments[0]; document.title = arguments[1];"


def test_a_single_page_site_never_keeps_the_last_verdict(browser, web):
    stale = f'<meta property="og:title" content="{RANT.title}">'
    browser.open(web.page(RANT.page(head=stale)))
    browser.press()
    browser.badge(RANT.badge)
    browser.run("history.pushState(null, '', '/2031/05/bridge')")
    browser.no_badge()
    browser.run(SWAP, REPORT.html(), REPORT.title)
    browser.badge(REPORT.badge)
    with browser.panel():
        browser.see(REPORT.title)

    # With no change of address, too, the badge goes before the next frame is drawn.
    gone = "await new Promise(requestAnimationFrame); return !document.querySelector('winnow-badge')"
    assert browser.run(SWAP + gone, RANT.html(), RANT.title)
    browser.badge(RANT.badge)


def test_back_and_forward_show_each_article_its_own_verdict(browser, web):
    for story in RANT, REPORT:
        browser.open(web.page(story.page()))
        assert browser.badge_text() is None
        browser.press()
        browser.badge(story.badge)
    for move, story in (browser.driver.back, RANT), (browser.driver.forward, REPORT):
        move()
        browser.see(story.title)
        assert browser.badge_text() in (None, story.badge)
        browser.press()
        browser.badge(story.badge)


@pytest.mark.parametrize(
    ("waiting", "arrival"),
    [
        ("<p>Loading…</p>", SWAP),
        (f"<div hidden>{RANT.html()}</div>", "document.querySelector('main div').hidden = false"),
    ],
    ids=["added", "revealed"],
)
def test_an_article_that_loads_late(browser, web, waiting, arrival):
    browser.open(web.page(site(waiting)))
    browser.press()
    assert RANT.badge not in eventually(browser.badge_text)
    browser.run(arrival, RANT.html(), RANT.title)
    browser.badge(RANT.badge)


def test_an_article_behind_a_cookie_dialog(browser, web):
    notice = "<p>We and our 412 partners store and access information on your device to personalise it.</p>"
    dialog = f"""<dialog><h2>Your privacy</h2>{notice * 30}
        <form method="dialog"><button>Accept</button></form>
        </dialog><script>document.querySelector("main").ariaHidden = true;
        document.querySelector("dialog").showModal()</script>"""
    browser.open(web.page(RANT.page(after=dialog)))
    browser.press()
    browser.badge(RANT.badge)
    with browser.panel():
        browser.see(RANT.title)
    browser.in_badge(".verdict")[0].click()
    browser.click("Accept")
    eventually(lambda: browser.run("return document.querySelector('html > winnow-badge')"))
    browser.badge(RANT.badge)


def test_an_article_in_shadow_dom(browser, web):
    slotted = f"<p slot='end'>{RANT.paragraphs[-1]}</p><p>Not in any slot, so never drawn.</p>"
    inner = RANT.html().replace(f"<p>{RANT.paragraphs[-1]}</p>", "<slot name='end'></slot>")
    story = f"<news-story><template shadowrootmode='open'>{inner}</template>{slotted}</news-story>"
    browser.open(web.page(site(story, RANT.title)))
    root = "document.querySelector('news-story').shadowRoot"
    browser.run(f"{root}.adoptedStyleSheets.push(new CSSStyleSheet())")
    browser.press()
    browser.badge(RANT.badge)
    with browser.panel():
        browser.see("Passages that weighed most")
    assert browser.run("return CSS.highlights.get('winnow').size") > 0
    assert browser.run(f"return {root}.adoptedStyleSheets.length") == 2, "The site's own styles must stay"
    browser.run(f"{root}.innerHTML = arguments[0]", REPORT.html())
    browser.badge(REPORT.badge)


@pytest.mark.parametrize(("tag", "heading"), [("article", "h2"), ("div", "h1")])
def test_an_endless_page_judges_the_story_being_read(browser, web, tag, heading):
    stories = [html.replace("article>", f"{tag}>") for html in (RANT.html(), REPORT.html(heading))]
    browser.open(web.page(site(stories[0], RANT.title, f'<meta property="og:title" content="{RANT.title}">')))
    browser.press()
    browser.badge(RANT.badge)
    browser.run("document.querySelector('main').insertAdjacentHTML('beforeend', arguments[0])", stories[1])
    browser.run("document.querySelector('main').lastChild.scrollIntoView()")
    browser.badge(REPORT.badge)
    with browser.panel():
        browser.see(REPORT.title)
    browser.run("scrollTo(0, 0)")
    browser.badge(RANT.badge)


def test_a_live_blog_is_one_article(browser, web, server):
    entries = REPORT.html("h2") + RANT.html("h2")
    page = site(f"<h1>Marrowby council: live</h1>{entries}", "Marrowby council: live")
    words = server.call("POST", "check", json={"html": page}).json()["words"]
    browser.open(web.page(page))
    browser.run("scrollTo(0, document.body.scrollHeight)")
    browser.press()
    with browser.panel():
        browser.click("Details")
        browser.see(f"{words} words")
