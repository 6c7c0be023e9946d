"""Pages that load late, hide behind dialogs, or swap one article for another."""

import pytest

from support.browsers.articles import RANT, REPORT, Story, site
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
        browser.see("What people found")
    assert browser.highlighted("bad")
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
        browser.open_line("This page")
        browser.click("Details")
        browser.see(f"{words} words")


@pytest.mark.parametrize("redrawn", [False, True], ids=["added to", "redrawn"])
def test_an_open_panel_follows_the_article_as_more_of_it_loads(browser, web, server, redrawn):
    opening = Story(RANT.title, RANT.paragraphs[:4], RANT.badge)
    words = [server.call("POST", "check", json={"html": s.page()}).json()["words"] for s in (opening, RANT)]
    browser.open(web.page(opening.page()))
    browser.press()
    with browser.panel():
        browser.open_line("This page")
        browser.click("Details")
        browser.see(f"{words[0]} words")
    if redrawn:
        browser.run(SWAP, RANT.html(), RANT.title)
        eventually(lambda: browser.in_badge("iframe[style]"), "The panel did not come back")
    else:
        rest = "".join(f"<p>{paragraph}</p>" for paragraph in RANT.paragraphs[4:])
        browser.run("document.querySelector('article').insertAdjacentHTML('beforeend', arguments[0])", rest)
    with browser.panel():
        if redrawn:
            browser.open_line("This page")
            browser.click("Details")
        browser.see(f"{words[1]} words")
