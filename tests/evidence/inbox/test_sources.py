"""What the Inbox reads, and where a feed may lead it. Every connection goes to a server started here."""

import socket

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.news_site import NewsSite
from support.newsroom import CRIME, TURBINES, TURBINES_AGAIN, WAITING, atom, page, rss, text
from winnow_evidence.inbox.sources import local_host


@pytest.fixture(autouse=True)
def closed_world(monkeypatch):
    """Names under .example resolve nowhere, but for one that its owner points at this machine."""
    resolve = socket.getaddrinfo

    def lookup(host, *arguments, **options):
        name = host.decode() if isinstance(host, bytes) else host
        if name not in ("127.0.0.1", "localhost", "inward.example"):
            raise socket.gaierror(socket.EAI_NONAME, "Unknown")
        return resolve("127.0.0.1", *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", lookup)
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.fixture
def site():
    with NewsSite({"/1": page(TURBINES), "/2": page(CRIME), "/3": page(WAITING)}) as site:
        yield site


def claims(inbox):
    return {claim.text for claim in inbox.top(None).claims}


def test_feeds_are_followed_saved_and_not_read_twice(read, inbox, site):
    site.pages |= {"/rss": rss("/1", "/gone"), "/atom": atom(f"{site.url}/2", "/rss")}
    report = read(f"{site.url}/rss", f"{site.url}/atom", f"{site.url}/3")
    assert claims(inbox) == {TURBINES, CRIME, WAITING}
    assert [feed.title for feed in inbox.feeds()] == ["The Coast", "The Moor"]
    assert "1 could not be read" in report.summary and "answered 404" in report.faults[0]

    site.asked.clear()
    assert "1 had been read before" in read(f"{site.url}/rss").summary
    assert sorted(site.asked) == ["/gone", "/rss"]


def test_a_page_that_refuses_is_read_from_its_feed(read, inbox, site):
    site.pages |= {"/rss": rss("/walled", carried=f"<p>{text(CRIME)}</p>"), "/walled": 403}
    assert not read(f"{site.url}/rss").faults
    assert claims(inbox) == {CRIME}


def test_an_entry_that_can_not_be_parsed_costs_no_other(read, inbox, site):
    site.pages |= {"/rss": rss("/walled", "/1", carried="<div>" * 5000 + "</div>"), "/walled": 403}
    [fault] = read(f"{site.url}/rss").faults
    assert "answered 403" in fault and claims(inbox) == {TURBINES}


def test_saved_pages_and_tables_are_grouped_across_sites(read, inbox, table, tmp_path):
    saved = tmp_path / "saved.html"
    saved.write_text(page(TURBINES_AGAIN, canonical="https://www.moor-news.example/birds"), encoding="utf-8")
    rows = {
        "https://alarm.example/1": TURBINES,
        "https://m.alarm.example/2": TURBINES,
        "https://post.example/": CRIME,
    }
    report = read(table(rows), saved, tmp_path / "missing.html")
    assert report.summary == "Read 4 articles: 2 new claims and 2 repeats. 1 could not be read."
    first, second = inbox.top(None).claims
    assert (first.text, first.articles, first.sites) == (TURBINES, 3, 2) and "Odile Farrant" in first.speaker
    assert [mention.site for mention in first.mentions] == [
        "alarm.example",
        "moor-news.example",
        "alarm.example",
    ]
    assert (second.text, sum(second.outcomes.values())) == (CRIME, 1)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "inward.example"])
def test_a_saved_feed_can_not_lead_to_this_machine(read, inbox, site, tmp_path, host):
    (tmp_path / "feed").write_text(rss(f"http://{host}:{site.server_port}/1", carried=text(CRIME)))
    [fault] = read(tmp_path / "feed").faults
    assert "was not fetched" in fault and not site.asked and not claims(inbox)


def test_a_public_feed_can_not_lead_to_this_machine(read, inbox, site, monkeypatch):
    inward = [f"{site.url}/1", f"http://inward.example:{site.server_port}/1"]
    web = {
        "http://moor.example/rss": rss("/story", "/moved", *inward),
        "http://moor.example/story": page(CRIME),
        "http://moor.example/moved": (302, inward[0]),
        "http://moor.example/moved-feed": (302, f"{site.url}/rss"),
    }
    with NewsSite(web) as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        report = read("http://moor.example/rss", "http://moor.example/moved-feed")
    assert claims(inbox) == {CRIME} and ["was not fetched" in fault for fault in report.faults] == [True] * 4
    assert sorted(proxy.asked) == sorted(web) and not site.asked


def test_a_local_feed_may_lead_only_to_its_own_host(read, inbox, site):
    site.pages["/rss"] = rss("/1", f"http://localhost:{site.server_port}/2")
    read(f"{site.url}/rss")
    assert claims(inbox) == {TURBINES} and "/2" not in site.asked


@pytest.mark.parametrize("host", ["10.1.2.3", "[::1]", "localhost", "newsroom", "reader.lan", "nas.local"])
def test_a_host_is_local_by_its_name_alone(host):
    assert local_host(f"http://{host}/feed") == host.strip("[]")
    assert local_host(f"http://{host.strip('[]:')}.example/feed") is None


@given(st.data())
def test_a_damaged_feed_is_read_or_refused(read, tmp_path, data):
    whole = data.draw(
        st.sampled_from([rss("http://a.example/1", carried=text(CRIME)), atom("http://a.example/")])
    ).encode()
    start = data.draw(st.integers(0, len(whole)))
    damaged = (
        whole[:start] + data.draw(st.binary(max_size=8)) + whole[data.draw(st.integers(start, len(whole))) :]
    )
    (tmp_path / "feed.xml").write_bytes(damaged)
    assert read(tmp_path / "feed.xml").summary.startswith("Read ")
