import csv
import io
import json
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.published import CRED_1, LIN, Publisher, add_site_ratings
from winnow.errors import WinnowError
from winnow_evidence.home import data_dir
from winnow_evidence.sites import SiteRatings
from winnow_evidence.sites.scope import covering, entry_for


@pytest.fixture
def ratings():
    return SiteRatings(data_dir())


@pytest.fixture
def load(ratings, tmp_path):
    def load(content, name="ours.csv", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return ratings.import_files([tmp_path / name], **options)

    return load


def shown(ratings, address, *fields):
    return [
        tuple(getattr(rating, field) for field in fields)
        for rating in ratings.for_page(f"https://{address}").ratings
    ]


ENTRIES = """times.example times.example/humour blogs.times.example times.co.uk nhs.uk blogspot.com
wordpress.com alarm.wordpress.com medium.com medium.com/@alarm facebook.com/alarm video.example/watch?v=7
bücher.example 192.0.2.7"""


@pytest.mark.parametrize(
    ("address", "entry"),
    [
        ("www1.times.example/news?utm_source=x", "times.example"),
        ("m.times.example:8443/", "times.example"),
        ("EDITION.Times.Example./a", "times.example"),
        ("times.example/Humour/cat-wins-election", "times.example/humour"),
        ("times.example/amp/humour/cat", "times.example/humour"),
        ("times.example/humourless", "times.example"),
        ("times.example/news/humour", "times.example"),
        ("blogs.times.example/ed", "blogs.times.example"),
        ("www.times.co.uk/a", "times.co.uk"),
        ("www.nhs.uk/conditions", "nhs.uk"),
        ("alarm.wordpress.com/2026/a", "alarm.wordpress.com"),
        ("wordpress.com", "wordpress.com"),
        ("medium.com/@alarm/a", "medium.com/@alarm"),
        ("web.facebook.com/alarm/posts/1", "facebook.com/alarm"),
        ("video.example/watch?v=7&utm_medium=x", "video.example/watch?v=7"),
        ("xn--bcher-kva.example/a", "xn--bcher-kva.example"),
        ("192.0.2.7/a", "192.0.2.7"),
        ("times.example.alarm.example/a", None),
        ("thetimes.example", None),
        ("tіmes.example", None),
        ("times.example@alarm.example/a", None),
        ("alarm.example/times.example", None),
        ("clinic.nhs.uk", None),
        ("garden.blogspot.com/a", None),
        ("garden.wordpress.com/a", None),
        ("medium.com/@garden/a", None),
        ("video.example/watch?v=8", None),
    ],
)
def test_the_most_specific_entry_of_the_same_owner_wins(ratings, load, address, entry):
    load("domain,rating\n" + "".join(f"{site},Rated\n" for site in ENTRIES.split()))
    assert shown(ratings, address, "site") == ([(entry,)] if entry else [])


LABEL = st.from_regex(r"[b-l][a-z]{2,8}", fullmatch=True)


@given(LABEL, st.sampled_from(["", "www.", "www2.", "m.", "news."]), st.lists(LABEL, max_size=30))
def test_a_site_covers_its_pages_and_no_look_alike(name, prefix, path):
    entry, page = entry_for(f"HTTP://www.{name}.example/"), "/".join(path)
    assert entry in covering(f"https://{prefix}{name}.example/{page}")
    assert entry not in covering(f"https://{prefix}x{name}.example/{page}")
    assert entry not in covering(f"https://{prefix}{name}.example.test/{page}")


@given(st.text() | st.text("a.:/@?#[]%*1\ud800\0"))
def test_any_entry_covers_itself(text):
    entry = entry_for(text)
    assert entry is None or entry in covering(f"https://{entry}")


def test_lists_are_shown_side_by_side():
    ratings = add_site_ratings(data_dir())
    assert shown(ratings, "daily-alarm.example/a", "list", "date", "rating", "tone", "note") == [
        ("CRED-1", "2026-02", "Conspiracy", "bad", "Credibility 0.09 out of 1"),
        ("Lin et al.", "2023", "Quality 0.71 out of 1", "good", None),
    ]
    assert ratings.for_page("https://daily-alarm.example/a").disagree
    assert not ratings.for_page("https://harbour-times.example/news").disagree
    assert ratings.for_page(None).ratings == ratings.for_page("about:blank").ratings == []


def test_wikipedias_scraped_addresses_are_read_as_meant(ratings, load):
    rows = [
        (
            "Daily Alarm",
            ["Blacklisted", "Deprecated"],
            ["www.dailyalarm.example/masthead", "stocks.example/q/da"],
        ),
        ("Globe Maps", ["No consensus"], ["globe.example/maps"]),
        ("The Ledger (staff)", ["Generally reliable"], ["www.ledger.example", "//ledger.example"]),
        ("The Ledger (contributors)", ["Generally unreliable"], ["ledger.example"]),
        ("Old Almanac", ["Generally unreliable"], []),
    ]
    table = io.StringIO()
    csv.writer(table).writerows(
        [("name", "status", "wiki_url", "urls", "info")]
        + [
            (name, json.dumps(status), "", json.dumps(urls), "Editors agree. More.")
            for name, status, urls in rows
        ]
    )
    assert load(table.getvalue(), "perennial-2021.csv").left_out == 0
    assert shown(ratings, "dailyalarm.example/a", "rating", "tone", "date") == [
        ("Blacklisted, deprecated", "bad", "2021")
    ]
    assert shown(ratings, "stocks.example/q/da", "site") == shown(ratings, "globe.example/news", "site") == []
    assert shown(ratings, "globe.example/maps/a", "tone") == [("mixed",)]
    [(tone, note)] = shown(ratings, "ledger.example", "tone", "note")
    assert tone == "mixed"
    assert "Generally reliable – The Ledger (staff)" in note and "unreliable – The Ledger (contrib" in note


def test_an_own_list_as_a_spreadsheet_saves_it(ratings, load):
    table = (
        "Our list\r\n\r\nWebsite;Category;Notes\r\nhttps://www.a.example/;Not reliable;Café gossip\r\n;;\r\n"
    )
    load(table.encode("cp1252"), name="Desk list.csv", date="2026-03")
    assert shown(ratings, "a.example/b", "list", "date", "rating", "tone", "note") == [
        ("Desk list", "2026-03", "Not reliable", None, "Café gossip")
    ]


def test_a_decimal_comma_reads_the_same(ratings, load):
    load(LIN.replace(",", ";").replace("0.", "0,"))
    assert shown(ratings, "daily-alarm.example", "rating") == [("Quality 0.71 out of 1",)]


def test_a_list_replaces_only_its_namesake(ratings, load):
    load(LIN)
    load("domain,rating\na.example,Fake\n")
    report = str(load("domain,rating\nb.example,Fake\n", date="2026"))
    assert report.startswith("Replaced ours (2026): 1 rating. Removed 1 ")
    assert [len(shown(ratings, site)) for site in ("a.example", "b.example", "daily-alarm.example")] == [
        0,
        1,
        1,
    ]


@given(st.sampled_from([CRED_1, LIN]), st.integers(0, 120), st.binary(max_size=6))
def test_damaged_bytes_give_a_list_or_a_message(ratings, load, table, place, noise):
    with suppress(WinnowError):
        load(table.encode()[:place] + noise + table.encode()[place + 3 :])
    assert ratings.for_page("https://daily-alarm.example").problem is None


@pytest.mark.parametrize(
    "failure",
    [{"status": 404}, {"cut_short": True}, {"body": b"<html>Sign in</html>"}, {"body": CRED_1.encode()[:52]}],
)
def test_a_failed_update_keeps_the_old_list(ratings, monkeypatch, failure):
    with Publisher(CRED_1.encode()) as publisher:
        monkeypatch.setenv("WINNOW_SITES_URL", publisher.url)
        ratings.update()
        vars(publisher).update(failure)
        with pytest.raises(WinnowError, match="already had is unchanged"):
            ratings.update()
    assert shown(ratings, "harbour-times.example/humour/a", "list", "tone") == [("CRED-1", "satire")]


@pytest.fixture
def stored():
    return Path(
        shutil.copy(Path(__file__).parent / "fixtures" / "format-1.sqlite", data_dir() / "sites.sqlite")
    )


def test_the_first_format_always_opens(ratings, stored):
    assert shown(ratings, "daily-alarm.example", "list", "tone") == [
        ("CRED-1", "bad"),
        ("Lin et al.", "good"),
    ]


def test_a_newer_database_is_named_and_left_alone(ratings, stored, load):
    with closing(sqlite3.connect(stored)) as db:
        db.execute("PRAGMA user_version = 99")
    before = stored.read_bytes()
    assert "Upgrade Winnow" in ratings.for_page("https://daily-alarm.example").problem
    with pytest.raises(WinnowError, match="Upgrade Winnow"):
        load(LIN)
    assert stored.read_bytes() == before


@pytest.mark.parametrize("edit", ["UPDATE entries SET tone = 'loud'", "DROP TABLE entries"])
def test_a_database_with_impossible_contents_is_a_problem_not_a_crash(ratings, stored, edit):
    with closing(sqlite3.connect(stored, isolation_level=None)) as db:
        db.execute(edit)
    assert str(stored) in ratings.for_page("https://daily-alarm.example").problem


def test_the_command(command, tmp_path):
    assert "winnow sites update" in command("sites", "show", "a.example").stderr
    path = tmp_path / "ours.csv"
    path.write_text("domain,rating\na.example,Fake\x1b[2J\nThe Daily Alarm,Fake\nb.example,\n")
    assert command("sites", "import", path, "--date", "March").exit_code == 2
    done = command("sites", "import", path, "--name", "Desk", "--date", "2026-03")
    assert done.exit_code == 1
    assert "Row 3 has no domain" in done.stderr and "Row 4 has no rating" in done.stderr
    assert command("sites", "show", "m.a.example/b").stdout == "Desk (2026-03) on a.example: Fake [2J\n"
    assert command("sites", "status").stdout == "Desk (2026-03): 1\n"
    assert "would be the list ours" in command("sites", "import", path, path).stderr
    assert [command("sites", "remove", "desk").exit_code for _ in "12"] == [0, 1]


def test_a_list_gives_one_rating_and_satire_agrees_with_unreliable(ratings, load):
    load("domain,pc1\nsport.example,0.85\nm.sport.example,0.57\nspoof.example,0.3\n")
    load("domain,rating\nspoof.example,Satire\n")
    assert shown(ratings, "sport.example/a", "rating") == [("Quality 0.85 out of 1",)]
    assert not ratings.for_page("https://spoof.example").disagree


@pytest.mark.parametrize("page", ["dzen.ru/a/1", "www.change.org/p/ferry", "ferries.wikia.com/wiki/A"])
def test_an_open_platform_passes_no_rating_to_its_authors(ratings, load, page):
    load("domain,rating\ndzen.ru,Fake\nchange.org,Reliable\nwikia.com,Unreliable\n")
    assert shown(ratings, page, "site") == []


def test_a_list_is_no_newer_than_its_data(ratings, load):
    header = "domain,category,credibility_score,score_iffy,domain_registered,domain_age_years\n"
    load(f"{header}a.example,fake,0.1,0.1,2020-01-20T00:00:00Z,4.5\n", "cred-2027-01-01.csv")
    load("domain,rating\na.example,Fake\n")
    assert shown(ratings, "a.example", "date") == [("2024-07",), (None,)]


@pytest.mark.parametrize(
    "table",
    [
        "Website,Category,Verdict\nsiren.example,Health,Fake\n",
        "Website,Category,Status\nsiren.example,Health,Fake\n",
        "Site,Link,Rating\nThe Siren,https://www.siren.example/,Fake\n",
    ],
)
def test_columns_are_taken_by_what_they_hold_and_named(ratings, load, table):
    assert " as " in load(table).notes[0]
    assert shown(ratings, "siren.example/a", "rating") == [("Fake",)]


def test_a_far_smaller_list_replaces_nothing_unasked(ratings, command, monkeypatch):
    def cred_1(count):
        return (CRED_1 + "".join(f"site{n}.example,fake,0.1,1,0.1\n" for n in range(count))).encode()

    with Publisher(cred_1(2700)) as publisher:
        monkeypatch.setenv("WINNOW_SITES_URL", publisher.url)
        assert "2,702 ratings" in command("sites", "update").stdout
        assert "has not changed" in command("sites", "update").stdout
        publisher.body = cred_1(130)
        assert "--shrink" in command("sites", "update").stderr
        assert ratings.status()["count"] == 2702
        assert "Removed 2,570" in command("sites", "update", "--shrink").stdout
