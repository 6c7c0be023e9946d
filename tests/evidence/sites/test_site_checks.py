import base64
import json
from contextlib import closing
from sqlite3 import connect
from urllib.parse import urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

import winnow_evidence
from support import corpus
from support.news_site import WALL, NewsSite, article_page, articles, feed, front_page, site_pages
from winnow_evidence.download import Fetched
from winnow_evidence.home import data_dir
from winnow_evidence.sites.checks.visit import MOST_FETCHED, Visit
from winnow_evidence.sites.scope import site_of
from winnow_server.app import create_app


@pytest.fixture
def check(command):
    def check(*inputs):
        done = command("sites", "check", "--json", *inputs)
        assert done.exit_code == 0, done.output
        return [json.loads(line) for line in done.stdout.splitlines()]

    return check


@pytest.fixture
def visited(check):
    def visited(pages, start=""):
        with NewsSite(pages) as site:
            [result] = check(site.url + start)
        return result, site

    return visited


@pytest.mark.parametrize(
    ("address", "site"),
    [
        ("sport.times.example/a", "times.example"),
        ("www.times.co.uk", "times.co.uk"),
        ("garden.blogspot.com/2026/a.html", "garden.blogspot.com"),
        ("garden.substack.com/p/a", "garden.substack.com"),
        ("open.substack.com/pub/garden/p/a", "substack.com/pub/garden"),
        ("medium.com/@Garden/a?x=1", "medium.com/@garden"),
        ("medium.com/p/12ab", "medium.com"),
        ("web.archive.org/web/2020id_/http://www.times.example/a", "times.example"),
        ("www-harbour--times-example.translate.goog/a?_x_tr_sl=fr", "harbour-times.example"),
        ("translate.google.com/translate?sl=fr&u=https%3A%2F%2Ftimes.example%2Fa", "times.example"),
        ("alarm.example/web/2020/https://times.example/", "alarm.example"),
    ],
)
def test_where_a_site_ends(address, site):
    assert site_of(f"https://{address}") == site


@pytest.mark.parametrize("label", corpus.NEWS)
def test_eight_articles_give_a_site_its_verdict(visited, label):
    result, site = visited(site_pages(label, 12))
    assert (result["site"], result["verdict"], len(result["articles"])) == ("127.0.0.1", label, 8)
    assert "in 100" in result["summary"]["track_record"]
    assert len(site.asked) == len(set(site.asked)) == 10  # With robots.txt and the front page.
    assert not site.cookies


def test_walls_repeats_columns_and_other_pages_do_not_count(visited):
    first, second, third = articles("unreliable", 3)
    pages = {
        "/news/1": article_page(first),
        "/news/2": article_page(first | {"title": "Again", "text": first["text"] + " It was updated."}),
        "/news/3": article_page(second),
        "/opinion/4": article_page(third),
        "/news/5": WALL,
        "/news/7": article_page(third | {"text": third["text"] * 700}),
        "/news/6": front_page(["/a"] * 40),
    }
    result, _ = visited({"/": front_page(pages), **pages})
    assert (result["verdict"], len(result["articles"]), result["kept"]) == ("skipped", 2, False)


def test_the_feed_serves_when_the_front_page_has_no_links(visited):
    pages = site_pages("reliable", 4)
    announcement = '<link rel="alternate" type="application/rss+xml" href="/all.xml">'
    result, _ = visited(pages | {"/all.xml": feed(list(pages)[1:]), "/": front_page([], announcement)})
    assert (result["verdict"], len(result["articles"])) == ("reliable", 4)


def test_neither_a_link_nor_a_redirect_leads_off_the_site(visited):
    with NewsSite(site_pages("unreliable")) as other:
        pages = {f"/news/{number}": (302, other.url + path) for number, path in enumerate(other.pages)}
        outward = [other.url.replace("127.0.0.1", "localhost") + path for path in other.pages]
        result, _ = visited({"/": front_page([*pages, *outward]), **pages})
    assert (result["verdict"], other.asked) == ("skipped", [])


def test_robots_txt_is_obeyed_through_redirects_too(visited):
    pages = site_pages("reliable")
    pages |= {"/robots.txt": "User-agent: *\nDisallow: /*s/", "/old/1": (302, list(pages)[1])}
    result, site = visited(pages, "/old/1")
    assert result["reason"] == "robots"
    assert not [path for path in site.asked if path.startswith("/news/")]


LINKS = [f"/news/{number}" for number in range(40)]


@pytest.mark.parametrize(
    ("pages", "reason"),
    [
        ({"/": 403}, "blocked"),
        ({"/robots.txt": 500, **site_pages("reliable")}, "unreachable"),
        ({"/": front_page(LINKS)} | dict.fromkeys(LINKS, WALL), "walls"),
        ({"/": front_page(f"https://outlet-{n}.example/a" for n in range(20))}, "aggregator"),
        (site_pages("unreliable", 2), "too-few"),
    ],
)
def test_a_site_without_a_verdict_is_explained(visited, pages, reason):
    result, site = visited(pages)
    assert (result["verdict"], result["reason"]) == ("skipped", reason)
    assert len(site.asked) <= MOST_FETCHED + 1


@pytest.fixture
def table(tmp_path):
    sites = {"www.alarm.example": "unreliable", "medium.com/@ada": "reliable", "medium.com/@ben": "satire"}
    rows = [
        row | {"url": f"https://{site}/{row['id']}"}
        for site, label in (sites | {"medium.com/p": "unreliable"}).items()
        for row in articles(label, 5)
    ]
    return corpus.write(tmp_path / "articles.csv", sorted(rows, key=lambda row: row["id"]))


def test_a_table_is_grouped_by_site_and_a_platforms_authors_are_apart(check, table):
    assert {each["site"]: each["reason"] or each["verdict"] for each in check(table)} == {
        "alarm.example": "unreliable",
        "medium.com/@ada": "reliable",
        "medium.com/@ben": "satire",
        "medium.com": "platform",
    }


def outcome(url):
    assessment = winnow_evidence.assess(articles("reliable")[-1]["text"], url=url)["assessment"]
    return assessment["outcome"], assessment["basis"]


def test_a_result_serves_later_articles_until_it_is_forgotten(check, command, table):
    check("--no-keep", table)
    assert not (data_dir() / "site-checks.sqlite").exists()
    check(table)
    assert outcome("https://m.alarm.example/new") == ("warning", "site")
    assert outcome("https://medium.com/@cy/new") == ("clear", "writing")
    assert "alarm.example" in command("sites", "checked").stdout
    assert command("sites", "forget", "www.alarm.example").stdout == "Forgot 1 site check.\n"
    assert outcome("https://alarm.example/new") == ("clear", "writing")
    assert not any(b"alarm.example" in path.read_bytes() for path in data_dir().glob("site-checks*"))


def test_a_result_is_erased_after_thirty_days(check, table):
    check(table)
    for days, expected in ((29, "warning"), (31, "clear")):
        with closing(connect(data_dir() / "site-checks.sqlite", isolation_level=None)) as db:
            db.execute(
                "UPDATE checks SET checked = strftime('%Y-%m-%dT%H:%M:%SZ', 'now', ?)", [f"-{days} days"]
            )
        assert outcome("https://alarm.example/new")[0] == expected
    assert not any(b"alarm.example" in path.read_bytes() for path in data_dir().glob("site-checks*"))


@pytest.mark.parametrize(("paired", "keep"), [(True, True), (True, False), (False, True)])
def test_over_http_the_caller_fetches_and_only_the_token_keeps(shipped_checker, paired, keep):
    app = create_app(shipped_checker, data_dir())
    token = {"X-Winnow": "1", "Authorization": f"Bearer {app.config['TOKEN']}"}
    headers = token if paired else {"X-Winnow": "1"}
    client, url, pages = app.test_client(), "https://www.alarm.example/", site_pages("unreliable")
    links = [f"http://alarm.example{path}" for path in pages] + ["https://shop.alarm.example/a-b-c"]
    body = {"url": url, "html": front_page(links), "keep": keep}
    while not (step := client.post("/api/v1/sites/check", json=body, headers=headers).json)["result"]:
        assert 0 < len(step["fetch"]) <= 2 and all(address.startswith(url) for address in step["fetch"])
        fetched = [
            {
                "url": each,
                "status": 200,
                "body": base64.b64encode(pages[urlsplit(each).path].encode()).decode(),
            }
            for each in step["fetch"]
        ]
        body = {"url": url, "visit": step["visit"], "fetched": fetched, "keep": keep}
    result = step["result"]
    assert (result["verdict"], result["kept"]) == ("unreliable", paired and keep)
    assert client.get("/api/v1/sites/checks", headers=token).json["checks"] == [result] * result["kept"]
    for site, basis in (("alarm.example", "site"), ("other.example", "writing")):
        request = {"url": f"https://{site}/a", "text": articles("reliable")[0]["text"], "site_check": result}
        assert (
            client.post("/api/v1/check", json=request, headers=headers).json["assessment"]["basis"] == basis
        )
    assert client.delete("/api/v1/sites/checks", headers=token).json == {"checks": []}


HREFS = st.lists(
    st.text("/:@.?#[]\\%a1-", max_size=12)
    | st.sampled_from(["//", "http://", "times.example", "medium.com"]),
    max_size=4,
).map("".join)


@given(st.lists(HREFS, max_size=30), st.sampled_from([front_page, feed]), st.binary(max_size=8))
def test_any_links_end_the_visit_on_its_own_origin(shipped_checker, links, page, noise):
    visit = Visit.start("https://times.example/", one_origin=True)
    while addresses := visit.next_addresses():
        for address in addresses:
            assert urlsplit(address)[:2] == ("https", "times.example")
            visit.take(shipped_checker.bundle, Fetched(address, 200, "", page(links).encode() + noise))
    assert len(visit.asked) <= MOST_FETCHED
