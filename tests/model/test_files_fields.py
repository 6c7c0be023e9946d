from datetime import date, datetime, timedelta, timezone

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from winnow.files.dates import plain_date, read_moment
from winnow.files.feeds import Feed, FeedEntry, read_feed
from winnow.files.fields import Field, Table
from winnow.files.links import web_address

FIELDS = {
    "url": Field(["site", "url", "link"], web_address),
    "rating": ["rating", "verdict"],
    "date": ["date"],
    "sources": ["sources"],
}
RATINGS = {"true": True, "false": False, "not sure": None}


@pytest.fixture
def table(tmp_path):
    def table(text):
        (tmp_path / "a.csv").write_text(text, encoding="utf-8")
        return Table(tmp_path / "a.csv", FIELDS)

    return table


@pytest.mark.parametrize(
    ("written", "address"),
    [
        ("reuters.com", "https://reuters.com"),
        (" www.post.example/a?b=1 ", "https://www.post.example/a?b=1"),
        ("Post.co.uk:8080/a", "https://Post.co.uk:8080/a"),
        ("<http://post.example/a>", "http://post.example/a"),
        ("[The story](https://post.example/a)", "https://post.example/a"),
        ('=HYPERLINK("https://post.example/a";"Story")', "https://post.example/a"),
        *((no, None) for no in ["notes.pdf", "J.Smith", "jo@post.com", "3.5", "Daily Post", "http://[", ""]),
        *((no, None) for no in ["javascript:alert(1)", "file:///etc/hosts", "https://", "post.com says"]),
    ],
)
def test_addresses_are_read_as_people_write_them(written, address):
    assert web_address(written) == address


def test_the_column_that_holds_addresses_is_taken_and_named(table):
    sites = table("Site,URL,Verdict,Shares\nDaily Alarm,alarm.example,bad,3\nRT,https://rt.example,bad,4\n")
    assert [cells.address("url") for cells in sites] == ["https://alarm.example", "https://rt.example"]
    assert sites.notes.lines() == ["Columns: URL, Verdict as rating. Ignored: Site, Shares."]


def test_a_value_that_cannot_be_used_is_named_and_its_row_kept(table):
    rated = table(
        "url;rating\na.example;FALSCH\nb.example;Not-Sure\nc.example;Hm\nd.example;Hm\ne.example;VRAI\n"
    )
    assert [cells.choice("rating", RATINGS) for cells in rated] == [False, None, None, None, True]
    assert rated.notes.values() == [
        "Row 4 and 1 more: left out “Hm” in rating, which is none of true, false, not sure."
    ]


@pytest.mark.parametrize(
    ("other", "day"), [("25/03/2026 09:30", "2026-12-03"), ("3/25/26", "2026-03-12"), ("2026-01-01", None)]
)
def test_other_rows_tell_whether_the_day_comes_first(table, other, day):
    dated = table(f"url,date\na.example,03/12/2026\nb.example,{other}\n")
    assert next(iter(dated)).day("date") == day
    assert ("day or the month first" in "".join(dated.notes.values())) == (day is None)


@given(
    st.dates(date(1975, 1, 1), date(2060, 1, 1)), st.sampled_from(["%F", "%d.%m.%Y", "%b %d, %Y", "%d/%m/%Y"])
)
def test_a_date_comes_back_however_it_was_spelt(day, spelling):
    assert plain_date(day.strftime(spelling), day_first=True) == day.isoformat()


def test_a_time_keeps_the_zone_that_it_states():
    assert read_moment("Wed, 4 Mar 2026 09:30 +0100") == datetime(
        2026, 3, 4, 9, 30, tzinfo=timezone(timedelta(hours=1))
    )
    assert read_moment("46085,5") == read_moment("4 March 2026 12:00") == datetime(2026, 3, 4, 12)
    assert read_moment("March 2026") is None


def test_a_cell_may_hold_several_addresses(table):
    cited = table('url,sources\na.example,"reuters.com, https://b.example/1,2\nthe mayor"\n')
    assert [cells.addresses("sources") for cells in cited] == [
        ["https://reuters.com", "https://b.example/1,2"]
    ]
    assert "“the mayor”" in cited.notes.values()[0]


def test_a_workbook_gives_links_and_fills_merged_cells(tmp_path):
    book = openpyxl.Workbook()
    sheet = book.active
    for row in [["Leads"], ["Link", "Rating", "Sources"], ["Ferry sinks", False, "reuters.com"]]:
        sheet.append(row)
    sheet.append(['=HYPERLINK("https://a.example/2","Second")', None, "a.example/s"])
    sheet.append(["https://a.example/3"])
    sheet.append(["https://a.example/4"])
    sheet.append(['=HYPERLINK("https://a.example/5")'])
    sheet["A3"].hyperlink, sheet["C3"].hyperlink = "https://a.example/1", "https://reuters.com/fact/1"
    sheet["A6"].hyperlink = "mailto:jo@a.example"
    sheet.merge_cells("A1:C1")
    sheet.merge_cells("B3:B5")
    book.save(tmp_path / "a.xlsx")
    rows = Table(tmp_path / "a.xlsx", FIELDS)
    assert [
        (each.address("url"), each.choice("rating", RATINGS), each.addresses("sources")) for each in rows
    ] == [
        ("https://a.example/1", False, ["https://reuters.com/fact/1"]),
        ("https://a.example/2", False, ["https://a.example/s"]),
        ("https://a.example/3", False, []),
        ("https://a.example/4", None, []),
        ("https://a.example/5", None, []),
    ]
    assert not rows.notes.values()


RSS = """<rss version="2.0"><channel><title>The Post</title><item><title>Fish &amp; chips</title>
<link>/a</link>
<pubDate>Wed, 04 Mar 2026 09:30:00 GMT</pubDate><description>Teaser</description></item>
<item><title>No link</title></item><item><link>javascript:go()</link></item></channel></rss>"""
ATOM = """<feed xmlns="http://www.w3.org/2005/Atom"><title>The Post</title><entry>
<title type="html">Fish &amp;amp; &lt;b>chips&lt;/b></title><link href="https://post.example/a"/>
<updated>2026-03-04T09:30:00Z</updated><content>Teaser</content></entry></feed>"""


@pytest.mark.parametrize("feed", [RSS, ATOM], ids=["rss", "atom"])
def test_a_feed_gives_its_entries_that_link_to_a_page(feed):
    entry = FeedEntry("https://post.example/a", "Fish & chips", "2026-03-04", "Teaser")
    assert read_feed(feed.encode(), "https://post.example/feed") == Feed("The Post", [entry])


@given(st.integers(0, len(RSS)), st.binary(max_size=20))
def test_a_damaged_feed_gives_entries_or_nothing(place, insert):
    feed = read_feed(RSS.encode()[:place] + insert + RSS.encode()[place:], "https://post.example/")
    assert feed is None or all(entry.url.startswith("http") for entry in feed.entries)


def test_a_page_is_no_feed():
    assert read_feed(b"<html><body><p>Sign in</p></body></html>") is None
