"""Flags, as they are made and shown in the extension."""

import threading
from datetime import UTC, datetime
from uuid import uuid4

from selenium.webdriver import Keys

from support.browsers.articles import FRONT_PAGE, RANT, REPORT, site
from support.browsers.browser import eventually
from support.desk import lists, open_desk


def stored(server):
    flags = eventually(lambda: server.call("GET", "flags", paired=True).json()["flags"], "No flag was saved")
    return [server.call("GET", f"flags/{flag['id']}", paired=True).json() for flag in flags]


def open_flag_window(browser, url, button="Flag this page"):
    browser.open(url)
    browser.press()
    with browser.panel():
        browser.click(button)


def test_a_rated_flag_outranks_the_model_and_the_page_learns_nothing(browser, web, server):
    spy = """<script>window.seen = []; for (const type of ["keydown", "input", "message"])
        addEventListener(type, (event) => seen.push(type), true)</script>"""
    browser.pair(server)
    url = web.page(REPORT.page(after=spy))
    open_flag_window(browser, url)
    with browser.popup() as window:
        browser.type("Note", "Ring <b>Imogen</b> first")
        browser.click("Claim, sources and tags")
        browser.type("Source links", "https://minutes.example/a\nhttps://budget.example/b")
        browser.type("Tags", "roads, council")
        browser.click("Misleading")
    browser.closes(window)

    (flag,) = stored(server)
    assert (flag["rating"], flag["verdict"], flag["title"]) == ("misleading", "reliable", REPORT.title)
    assert sorted(flag["tags"]) == ["council", "roads"] and len(flag["sources"]) == 2
    assert REPORT.paragraphs[2] in flag["text"]
    browser.badge("Rated misleading by you")
    with browser.panel():
        browser.open_line("What people found")
        browser.see("Ring <b>Imogen</b> first")
        assert browser.text().index("Rated misleading") < browser.text().index(REPORT.badge)
    assert browser.run("return seen") == []
    assert browser.run("return [document.querySelector('winnow-badge').shadowRoot, frames.length]") == [
        None,
        0,
    ]
    search_frames = "return find('Imogen</b> first', false, false, true, false, true)"
    assert not browser.run(f"try {{ {search_frames} }} catch {{ return false }}")

    browser.open(web.page(REPORT.page(), "http://copycat.example/2031/bridge"))
    browser.press()
    browser.badge("A near copy is rated misleading by you")
    with browser.panel():
        browser.open_line("What people found")
        browser.see("Same text as a page you flagged")


def test_the_context_menu_flags_a_passage_and_a_skipped_page(browser, web, server):
    browser.pair(server)
    browser.open(web.page(RANT.page()))
    browser.select("article p:nth-of-type(2)")
    browser.menu("flag-passage")
    with browser.popup() as window:
        browser.click("False")
    browser.closes(window)
    browser.press()
    browser.badge(f"{RANT.badge}· 1 flag")

    browser.open(web.page(FRONT_PAGE, "http://news.example/"))
    browser.menu("flag-page")
    with browser.popup() as window:
        browser.click("Save as “to check”")
    browser.closes(window)
    saved = {(flag["passage"], flag["rating"], flag["verdict"]) for flag in stored(server)}
    assert saved == {(RANT.paragraphs[1], "false", "unreliable"), ("", None, "skipped")}


def test_a_story_with_no_address_neither_takes_nor_gives_the_pages_rating(browser, web, server):
    browser.pair(server)
    url = web.page(site(RANT.html() + REPORT.html(), RANT.title))
    assert server.call("POST", "flags", paired=True, json={"url": url, "rating": "false"}).ok
    browser.open(url)
    browser.press()
    browser.badge("Rated false")
    browser.run("document.querySelector('main').lastChild.scrollIntoView()")
    browser.badge(REPORT.badge)
    with browser.panel():
        browser.click("Flag this page")
    with browser.popup() as window:
        browser.click("True")
    browser.closes(window)
    assert {(flag["passage"], flag["rating"]) for flag in stored(server)} == {
        ("", "false"),
        (REPORT.title, "true"),
    }


def test_a_disputed_verdict_waits_as_a_draft_until_the_browser_is_paired(browser, web, server):
    open_flag_window(browser, web.page(RANT.page()), "This verdict is wrong")
    with browser.popup():
        browser.click("Save my disagreement")
        browser.see("not paired yet")
    browser.pair(server)
    (flag,) = stored(server)
    assert (flag["verdict_wrong"], flag["rating"], flag["verdict"]) == (True, None, "unreliable")


def test_a_draft_outlives_the_server_and_the_background_script(browser, web, server):
    browser.pair(server)
    open_flag_window(browser, web.page(RANT.page()))
    server.stop()
    with browser.popup():
        browser.type("Note", "Written while it was down")
        browser.click("Unproven")
        browser.see("kept as a draft")
        browser.driver.close()
    browser.stop_background()
    browser.open_options()
    browser.click("Open")
    with browser.popup():
        assert browser.field("Note").get_property("value") == "Written while it was down"
        browser.driver.close()
    restarted = datetime.now(UTC)
    server.start()
    open_desk(browser, server)
    lists(browser, RANT.title)
    (flag,) = stored(server)
    assert datetime.fromisoformat(flag["created"]) < restarted
    assert (flag["note"], flag["title"]) == ("Written while it was down", RANT.title)


def test_a_refused_draft_of_the_first_release_is_shown_until_it_is_mended(browser, server):
    flag = {"id": str(uuid4()), "url": "http://news.example/1", "title": "Ferry"}
    flag |= {"passage": "", "verdict_wrong": False, "rating": "false", "note": "", "claim": "", "tags": []}
    flag |= {"review_url": "", "sources": ["Rang the mayor"]}
    browser.pair(server)
    browser.open_options()
    browser.run("await chrome.storage.local.set(arguments[0])", {f"draft:{flag['id']}": {"flag": flag}})
    open_desk(browser, server)
    browser.run("document.querySelector('dialog[open]')?.close()")
    browser.see("Your flag on “Ferry” is not saved yet")
    browser.click("Open the draft")
    with browser.popup() as window:
        browser.type("Source links", "minutes.example")
        browser.type("Tags", Keys.ENTER)
    browser.closes(window)
    (saved,) = stored(server)
    assert (saved["rating"], saved["sources"]) == ("false", ["https://minutes.example"])
    eventually(lambda: "not saved yet" not in browser.text())


def test_a_draft_that_is_discarded_while_it_is_being_sent_stays_gone(browser, web):
    released, flag = threading.Event(), {"id": str(uuid4()), "title": "Ferry", "passage": ""}
    web.page('{"api": 1}', "/api/v1/health")
    web.page("", "/api/v1/flags", delay=released, status=503)
    browser.use_port(web.server_port)
    web.requests.clear()
    browser.run(
        """await chrome.storage.local.set({[`draft:${arguments[0].id}`]: {flag: arguments[0]}});
        window.sent = chrome.runtime.sendMessage({type: "drafts"});""",
        flag,
    )
    eventually(lambda: web.asked_for("/api/v1/flags"))
    browser.run(
        """window.discarded = chrome.runtime.sendMessage({type: "discardDraft", id: arguments[0]});
        await chrome.runtime.sendMessage({type: "connection"});""",
        flag["id"],
    )
    released.set()
    assert "Ferry" not in str(browser.run("await sent; await discarded; return chrome.storage.local.get()"))


def test_a_mistake_is_explained_and_what_was_typed_stays(browser, web, server):
    browser.pair(server)
    open_flag_window(browser, web.page(RANT.page()))
    with browser.popup() as window:
        browser.type("Note", "Keep me")
        browser.click("Claim, sources and tags")
        browser.type("Source links", "Rang the mayor")
        browser.click("Claim, sources and tags")
        browser.click("False")
        browser.see("“Rang the mayor” is not a web address")
        browser.type("Source links", "https://minutes.example/a")
        browser.click("False")
    browser.closes(window)
    assert [flag["note"] for flag in stored(server)] == ["Keep me"]


def test_a_second_flag_on_a_page_is_saved_with_a_notice(browser, web, server):
    browser.pair(server)
    url = web.page(RANT.page())
    assert server.call("POST", "flags", paired=True, json={"url": url}).ok
    browser.open(url)
    browser.menu("flag-page")
    with browser.popup():
        browser.click("False")
        browser.see("You had already flagged this page")
    assert len(stored(server)) == 2


def test_a_page_can_neither_open_the_flag_window_nor_pair(browser, web, server):
    code = server.pairing_url().rpartition("=")[2]
    web.page('<meta name="winnow-home"><h1>Another local server</h1>', "/imitation")
    browser.open(f"http://127.0.0.1:{web.server_port}/imitation")
    state = browser.run(
        """postMessage({winnowPage: {code: arguments[0]}});
        return new Promise((resolve) => addEventListener("message", ({data}) =>
            data.winnowExtension && resolve(data.winnowExtension)))""",
        code,
    )
    assert not state["paired"]
    assert server.call("POST", "pair", json={"code": code}).ok, "The code should be unspent"
    fetched = "return fetch(arguments[0]).then(() => 'loaded', () => 'refused')"
    assert browser.run(fetched, f"{browser.origin}/flag/flag.html") == "refused"
