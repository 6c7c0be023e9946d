"""The desk, as its user works it."""

import json
import threading

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

from support.browsers.browser import eventually
from support.desk import export, keys, lists, open_desk, upload
from support.flags import URL, add, edit, everything, exported, installation, send, story
from support.server import Server

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def desk_server(tmp_path_factory, web):
    local = f"http://127.0.0.1:{web.server_port}"
    sources = {"WINNOW_FACTCHECKS_URL": f"{local}/feed.json", "WINNOW_SITES_URL": f"{local}/sites.csv"}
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
    browser.see("run winnow open")
    assert "Ferry" not in browser.text()


def test_search_filters_views_and_back(browser, server, store):
    add(store, title="Pier", rating="true", verdict="unreliable", tags=["harbour"])
    add(store, title="Levy", text=story())
    add(store, title=MARKUP, rating="false")
    open_desk(browser, server)
    lists(browser, MARKUP, "Levy", "Pier")
    keys(browser, "/", "poun")
    lists(browser, "Levy")
    browser.driver.back()
    Select(browser.find("[name=sort]")).select_by_visible_text("Oldest first")
    lists(browser, "Pier", "Levy", MARKUP)
    browser.click("Disagreements 1")
    lists(browser, "Pier")
    browser.see("Model: unreliable")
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
    eventually(lambda: browser.find("#editor h2").text == "Second")
    keys(browser, "#")
    browser.see("Flag deleted")
    lists(browser, "Third")
    keys(browser, "u")
    lists(browser, "Second", "Third")
    assert (store.get(second.id).deleted, store.get(third.id).history) == (False, [])


def test_clicking_away_saves_the_field_and_keeps_the_click(browser, server, store):
    other, flag = add(store, title="Other"), add(store, title="Open", note="Rang them.")
    open_desk(browser, server, f"?flag={flag.id}")
    browser.field("Private note").send_keys("\nSent mail.")
    edit(store, flag, note="Rang them.\nFrom another window.")
    ActionChains(browser.driver, duration=0).click_and_hold(
        browser.find(f"[data-key='{other.id}']")
    ).perform()
    becomes(store, flag, note="Rang them.\nFrom another window.\nSent mail.")
    ActionChains(browser.driver, duration=0).pause(0.2).release().perform()
    eventually(lambda: browser.find("#editor h2").text == "Other")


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


def test_adding_and_erasing(browser, server, store):
    open_desk(browser, server)
    browser.click("New flag")
    keys(browser, URL, Keys.TAB, "A tip", Keys.ENTER)
    lists(browser, "A tip")
    browser.click("Delete")
    browser.click("Deleted 1")
    lists(browser, "A tip")
    browser.find("#rows a").click()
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
    (tmp_path / "leads.csv").write_text(f"Link,Owner\n{URL},Sam\n")
    upload(browser, tmp_path / "leads.csv")
    browser.see("1 on a page that the author had already flagged")
    browser.see("Ignored columns: Owner.")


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
    text = export(browser, tmp_path / "saved", "notes").read_text(encoding="utf-8")
    assert json.loads(text)["title"] == "Story 0" and "private" not in text


def test_updating_fact_checks_and_site_ratings(browser, server, store, web):
    claim = "The harbour ferry sank during the January storm"
    review = {"@type": "ClaimReview", "claimReviewed": claim, "url": "https://checks.example/ferry"}
    review |= {"author": {"name": "Harbour Checks"}, "reviewRating": {"alternateName": "Pants wet"}}
    download = threading.Event()
    web.page(json.dumps({"dataFeedElement": [{"item": [review]}]}), "/feed.json", delay=download)
    web.pages.pop("/sites.csv", None)
    open_desk(browser, server, f"?flag={add(store, claim=claim).id}")

    browser.click("Update site ratings")
    browser.see("404")
    web.page("domain,category,credibility_score\ngull.example,fake,0.1\n", "/sites.csv")
    browser.click("Update site ratings")
    browser.see("1 rating, updated just now")

    browser.click("Update fact-checks")
    eventually(lambda: browser.find("progress[aria-label='Updating fact-checks']").is_displayed())
    download.set()
    eventually(lambda: not browser.find("#datasets button").get_property("disabled"), seconds=120)
    browser.see("1 check, updated just now")
    browser.click("Has this been checked already?")
    browser.see("Harbour Checks rated it Pants wet")
    assert browser.axe() == []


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
    for button in ("Export", "New flag", "Keys", "Ada Quill"):
        browser.click(button)
        assert browser.axe() == []
        keys(browser, Keys.ESCAPE)
