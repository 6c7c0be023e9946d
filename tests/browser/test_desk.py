"""The desk, as its user works it."""

import json
import threading

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

from support.browsers.browser import eventually
from support.desk import downloaded, export, has_open, keys, lists, open_desk, upload
from support.flags import URL, add, edit, everything, exported, installation, send, story
from support.published import TURBINES, add_factchecks
from support.server import Server

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def desk_server(tmp_path_factory, web):
    sources = {"WINNOW_SITES_URL": f"http://127.0.0.1:{web.server_port}/sites.csv"}
    with Server(tmp_path_factory.mktemp("desk"), env=sources) as server:
        yield server


@pytest.fixture
def server(desk_server):
    if desk_server.process.poll() is not None:
        desk_server.start()
    return desk_server


@pytest.fixture
def store(server):
    store = installation(server.home, "Ada Quill")
    with store.database.write() as db:
        db.execute("DELETE FROM records")
    return store


def becomes(store, flag, **fields):
    def found():
        return store.get(flag.id).model_dump(include=set(fields))

    eventually(lambda: found() == fields, found)


def test_an_unpaired_browser_sees_no_flags(browser, server, store):
    add(store, title="Ferry")
    browser.open(f"{server.url}/desk")
    browser.run("localStorage.clear()")
    browser.driver.refresh()
    browser.see("open in a terminal")
    assert "Ferry" not in browser.text()


def test_search_filters_views_and_back(browser, server, store):
    add(store, title="Pier", rating="true", verdict="unreliable", tags=["harbour"])
    add(store, title="Levy", text=story())
    add(store, title=MARKUP, rating="false")
    open_desk(browser, server)
    lists(browser, MARKUP, "Levy", "Pier")
    keys(browser, "/", "poun")
    lists(browser, "Levy")
    keys(browser, Keys.ESCAPE)
    assert browser.find("[name=q]").get_property("value") == "poun"
    browser.driver.back()
    Select(browser.find("[name=sort]")).select_by_visible_text("Oldest first")
    lists(browser, "Pier", "Levy", MARKUP)
    browser.click("Disagreements 1")
    lists(browser, "Pier")
    browser.see("Model: unreliable")
    browser.click("Teach the model from your ratings")
    browser.see("lab refine flags.jsonl")
    Select(browser.find("#filters [name=rating]")).select_by_visible_text("False")
    browser.click("Clear the search and filters")
    lists(browser, "Pier")


def test_working_through_a_queue_by_keyboard(browser, server, store):
    third, second, first = (add(store, title=title) for title in ("Third", "Second", "First"))
    open_desk(browser, server, "?view=to-check")
    keys(browser, "j")
    browser.see("History")
    keys(browser, "e", "just 1 note", Keys.ESCAPE, "2")
    becomes(store, first, note="just 1 note", rating="misleading", status="done")
    lists(browser, "Second", "Third")
    browser.see("Status: To check → Done")

    keys(browser, "j")
    has_open(browser, "Second")
    keys(browser, "#")
    browser.see("Flag deleted")
    lists(browser, "Third")
    keys(browser, "u")
    lists(browser, "Second", "Third")
    has_open(browser, "Second")
    assert (store.get(second.id).deleted, store.get(third.id).history) == (False, [])
    keys(browser, "u")
    becomes(store, first, note="just 1 note", rating=None, status="to-check")
    keys(browser, "u")
    becomes(store, first, note="")


def test_words_typed_while_a_flag_loads_are_no_shortcuts(browser, server, store):
    second, first = (add(store, title=title) for title in ("Second", "First"))
    open_desk(browser, server)
    browser.run(
        """const prompt = fetch;
        const isFlag = (url) => /flags.[0-9a-f-]{36}/.test(url);
        window.fetch = async (url, ...rest) => (isFlag(url) && await window.slow, prompt(url, ...rest));"""
    )
    for opening in ("jepaid", "jpaid"):
        browser.run("window.slow = new Promise((resolve) => (window.arrive = resolve))")
        keys(browser, opening)
        browser.run(
            "arrive(); while (!document.querySelector('#note')) await new Promise(requestAnimationFrame)"
        )
        keys(browser, " 5 pounds", Keys.ESCAPE)
    becomes(store, first, note="paid 5 pounds", rating=None, status="to-check")
    browser.see("those keys did nothing")
    assert store.get(second.id).history == []


def test_a_flag_that_is_shown_takes_keys_while_it_is_asked_for_again(browser, server, store):
    flag = add(store, title="Ferry")
    open_desk(browser, server)
    browser.run(
        """const prompt = fetch, never = new Promise(() => {});
        const isFlag = (url, {method}) => method === "GET" && /flags.[0-9a-f-]{36}/.test(url);
        let asked = 0;
        window.fetch = (...request) => (isFlag(...request) && asked++ ? never : prompt(...request));
        document.querySelector("#rows a").click();
        dispatchEvent(new Event("flags-changed"));"""
    )
    has_open(browser, "Ferry")
    keys(browser, "1")
    becomes(store, flag, rating="false")


def test_j_crosses_pages_and_follows_the_order_it_began_with(browser, server, store):
    flags = [add(store, title=f"Story {number}") for number in range(52)][::-1]
    open_desk(browser, server, f"?sort=updated+desc&flag={flags[48].id}")
    has_open(browser, "Story 3")
    keys(browser, "1")
    eventually(lambda: browser.find("#rows strong").text == "Story 3")
    for key, title in [
        ("j", "Story 2"),
        ("j", "Story 1"),
        ("j", "Story 0"),
        ("k", "Story 1"),
        ("k", "Story 2"),
    ]:
        keys(browser, key)
        has_open(browser, title)


def test_clicking_away_saves_the_field_and_keeps_the_click(browser, server, store):
    other, flag = add(store, title="Other"), add(store, title="Open", note="Rang them.")
    open_desk(browser, server, f"?flag={flag.id}")
    browser.field("Private note").send_keys("\nSent mail.")
    ActionChains(browser.driver, duration=0).move_to_element(
        browser.find(f"[data-key='{other.id}']")
    ).perform()
    edit(store, flag, note="Rang them.\nFrom another window.")
    ActionChains(browser.driver, duration=0).click_and_hold().perform()
    becomes(store, flag, note="Rang them.\nFrom another window.\nSent mail.")
    ActionChains(browser.driver, duration=0).pause(0.2).release().perform()
    has_open(browser, "Other")


def test_nothing_typed_is_lost(browser, server, store):
    flag = add(store)
    open_desk(browser, server, f"?flag={flag.id}")
    browser.type("Sources", "Phone call with the mayor" + Keys.TAB)
    browser.see("“Phone call with the mayor” is not a web address")
    browser.driver.refresh()
    assert browser.field("Sources").get_property("value") == "Phone call with the mayor"
    browser.type("Sources", "https://log.example/1" + Keys.TAB)
    browser.type("Claim", "Typed, then the tab was reloaded")
    browser.driver.refresh()
    becomes(store, flag, claim="Typed, then the tab was reloaded", sources=["https://log.example/1"])

    browser.field("Private note")
    server.stop()
    browser.type("Private note", "Typed while the server was down" + Keys.TAB)
    browser.see("Not saved yet. Winnow isn’t running")
    server.start()
    becomes(store, flag, note="Typed while the server was down")
    eventually(lambda: "Not saved" not in browser.text())


def test_a_refused_field_is_named_and_holds_back_the_page(browser, server, store, tmp_path):
    flag = add(store, title="Ferry", claim="The ferry sank.")
    open_desk(browser, server, f"?flag={flag.id}")
    browser.type("Sources", "rang the clerk" + Keys.TAB)
    browser.click("Misleading")
    becomes(store, flag, rating="misleading")
    browser.see("Not saved: Sources")
    browser.click("Download as a page")
    browser.see("Mend “Sources” first")
    browser.type("Sources", "clerk.example/minutes" + Keys.TAB)
    eventually(lambda: "Not saved" not in browser.text())
    assert b"clerk.example" in downloaded(browser, tmp_path / "page", "Download as a page").read_bytes()


def test_adding_and_erasing(browser, server, store):
    open_desk(browser, server)
    browser.click("New flag")
    keys(browser, "harbour-times.example", Keys.TAB, "A tip", Keys.ENTER)
    lists(browser, "A tip")
    browser.type("Tags", "pier" + Keys.TAB)
    browser.click("Delete")
    browser.click("Deleted 1")
    eventually(lambda: Select(browser.find("[name=tag]")).select_by_value("pier") is None)
    lists(browser, "A tip")
    browser.click_on("#rows a")
    browser.see("Restore it to edit it")
    assert not browser.field("Private note").is_enabled()
    browser.click("Erase for good")
    browser.click("Erase it")
    lists(browser)
    assert everything(store) == []


def test_it_tells_of_a_page_flagged_twice_and_of_ignored_columns(browser, server, store, tmp_path):
    add(store)
    open_desk(browser, server)
    browser.click("New flag")
    keys(browser, URL, Keys.ENTER)
    browser.see("You had already flagged this page")
    (tmp_path / "leads.csv").write_text(f"Link,Shares,Status\n{URL},12,Parked\n")
    upload(browser, tmp_path / "leads.csv")
    browser.see("1 on a page that the author had already flagged")
    for words in ("Link as url", "Ignored columns: Shares.", "1 value left out", "Parked"):
        browser.see(words)


def test_what_leaves_and_what_an_import_changed(browser, server, store, tmp_path):
    finished = {"rating": "false", "claim": "The ferry sank", "review_url": "https://checks.example/1"}
    flag = add(store, title="Ferry", note="My source is the clerk", **finished)
    add(store, title="Pier")
    ben = installation(tmp_path / "ben", "Ben Osei")
    send(store, ben, notes=False)
    edit(ben, flag, rating="true")
    (tmp_path / "ben.jsonl").write_bytes(exported(ben))
    open_desk(browser, server)
    upload(browser, tmp_path / "ben.jsonl")
    browser.see("1 rating changed")
    assert all(
        word in browser.find("#import li").text.lower() for word in ("ferry", "false", "true", "ben osei")
    )
    browser.click("Close")

    assert b"clerk" not in export(browser, tmp_path / "shared").read_bytes()
    assert b"clerk" in downloaded(browser, tmp_path / "backup", "Back up").read_bytes()
    browser.click("Export")
    browser.click_on("[value=claimreview]")
    browser.see("It leaves out 1 flag")
    browser.see("1 not rated")


def test_a_large_import_with_a_bad_line_then_paging_and_a_filtered_export(browser, server, store, tmp_path):
    ben = installation(tmp_path / "ben", "Ben Osei")
    for number in range(60):
        add(
            ben,
            title=f"Story {number}",
            text="." * 80_000,
            note="private",
            rating="false" if number else "true",
        )
    (tmp_path / "ben.jsonl").write_bytes(exported(ben) + b"{cut")
    open_desk(browser, server)
    upload(browser, tmp_path / "ben.jsonl")
    browser.see("60 added")
    browser.see("Line 61 is not valid JSON")
    browser.click("Close")
    assert everything(store) == everything(ben)
    browser.click("Next")
    browser.see("51 to 60")

    Select(browser.find("#filters [name=rating]")).select_by_visible_text("True")
    lists(browser, "Story 0")
    text = export(browser, tmp_path / "saved").read_text(encoding="utf-8")
    assert json.loads(text)["title"] == "Story 0" and "private" not in text


def test_updates_can_be_cancelled_and_ask_before_shrinking(browser, server, store, web):
    def publish(count, **options):
        rows = "".join(f"gull-{browser.name}-{number}.example,fake,0.1\n" for number in range(count))
        web.page(f"domain,category,credibility_score\n{rows}", "/sites.csv", **options)
        browser.click("Update site ratings")

    open_desk(browser, server)
    publish(10, delay=(held := threading.Event()))
    browser.see("Downloading")
    browser.click("Cancel")
    browser.see("cancelled")
    held.set()
    publish(10)
    browser.see("10 ratings, updated just now")
    publish(1)
    browser.click("Keep what I have")
    publish(1)
    browser.see("10 ratings")
    browser.click("Take the smaller one")
    browser.see("1 rating, updated just now")


def test_the_home_page_says_how_much_of_a_download_has_come(browser, server, web):
    rows = "domain,category,credibility_score\n" + "gull.example,fake,0.1\n" * 200_000
    web.page(rows, "/sites.csv", {"Content-Length": str(len(rows))}, stall=(held := threading.Event()))
    browser.open_home(server.pairing_url())
    assert server.call("POST", "sites/update", paired=True).ok
    browser.run("dispatchEvent(new Event('focus'))")
    browser.see("MB of 4.4 MB")
    browser.click("Cancel")
    browser.see("cancelled")
    assert server.call("POST", "sites/update", paired=True).ok
    browser.run("dispatchEvent(new Event('focus'))")
    browser.see("MB of 4.4 MB")
    server.process.kill()
    server.process.wait()
    eventually(lambda: "MB of 4.4 MB" not in browser.text())
    held.set()


def test_the_lookup_follows_the_claim_and_tells_failure_from_absence(browser, server, store):
    add_factchecks(server.home)
    open_desk(browser, server, f"?flag={add(store, claim=TURBINES).id}")
    browser.click("Has this been checked already?")
    browser.see(f"Searched for {TURBINES}")
    browser.see("Plumbline rated that claim Exaggerated")
    assert browser.axe() == []
    browser.type("Checked by", "Someone else" + Keys.TAB)
    browser.see("No check of this claim")
    browser.type("Claim", "The ferry sank in January" + Keys.TAB)
    browser.see("Searched for The ferry sank in January")
    server.stop()
    browser.type("Checked by", "Plumbline" + Keys.TAB)
    browser.see("The search failed")
    assert "No check of this claim" not in browser.text()


def test_a_change_or_a_download_that_fails_says_why(browser, server, store):
    flag = add(store, rating="false", status="in-progress")
    open_desk(browser, server, f"?flag={flag.id}")
    browser.click("Download as a page")
    browser.see("no finished check (still in progress)")
    server.stop()
    browser.click("Delete")
    browser.see("Winnow isn’t running")


def test_accessible_in_light_and_dark(browser, server, store, tmp_path):
    ben = installation(tmp_path / "ben", "Ben Osei")
    flag = add(store, title="Ferry", passage=MARKUP, text=story(), tags=["pier"], verdict_wrong=True)
    send(store, ben)
    edit(store, flag, rating="false", sources=[URL])
    edit(ben, flag, rating="true")
    send(ben, store)
    for rating in ("misleading", "unproven", "satire"):
        add(store, rating=rating)
    open_desk(browser, server, f"?flag={flag.id}")
    browser.see("without having seen it")
    for dark in (True, False):
        browser.set_dark(dark)
        assert browser.axe() == []
    for button in ("Export", "New flag", "Team", "Keys", "Ada Quill"):
        browser.click(button)
        browser.find("dialog[open]")
        assert browser.axe() == []
        keys(browser, Keys.ESCAPE)
