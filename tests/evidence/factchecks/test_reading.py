import gzip
import json
import tracemalloc
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.published import BRIDGE, CHECKED_URL, REVIEWS, WATER, feed, review
from winnow.errors import WinnowError
from winnow_evidence.factchecks.factcheck import FactCheck
from winnow_evidence.factchecks.importing.files import read_file
from winnow_evidence.updates import Report, no_progress

WATER_CHECK = FactCheck(
    WATER,
    rating="Pure invention",
    checker="Plumbline",
    claimant="Viral post",
    date="2026-03-14",
    url="https://plumbline.example/checks/the-marrowby-water-board",
    appearances=("daily-alarm.example/2026/03/tap-water",),
)


def read(path, report=None):
    return list(read_file(path, report or Report(), no_progress))


@pytest.mark.parametrize(
    "document",
    [
        REVIEWS[0],
        [REVIEWS[0]],
        {"@graph": [{"@type": "WebPage", "name": "Checks"}, REVIEWS[0]]},
        {"dataFeedElement": [{"item": None}, {"item": REVIEWS[0]}, {"item": []}, {}, None]},
        {"@type": "NewsArticle", "review": {key: [value] for key, value in REVIEWS[0].items()}},
        REVIEWS[0] | {"claimReviewed": {"@value": WATER, "@language": "en"}, "author": "Plumbline"},
    ],
)
def test_a_review_reads_the_same_wherever_it_sits(save, document):
    assert read(save(document)) == [WATER_CHECK]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["a.json", "A.JSONLD", "a.json.gz", "a.jsonl"])
def test_files_as_people_save_them(save, name, encoding):
    lines = (json.dumps(review(claim), ensure_ascii=False) for claim in ("Café “prices” doubled 🥐", BRIDGE))
    content = "\r\n".join(lines).encode(encoding)
    path = save(gzip.compress(content) if name.endswith(".gz") else content, name)
    assert [check.claim for check in read(path)] == ["Café “prices” doubled 🥐", BRIDGE]


@pytest.mark.parametrize(
    ("change", "field", "expected"),
    [
        ({"author": None}, "checker", "plumbline.example"),
        ({"author": {"@type": "Person", "name": "Ines Vale"}, "publisher": "Plumb"}, "checker", "Plumb"),
        ({"reviewRating": {"ratingValue": 2, "bestRating": "6"}}, "rating", "2 out of 6"),
        ({"reviewRating": {"ratingValue": -1}}, "rating", None),
        ({"url": "javascript:alert(1)"}, "url", None),
        ({"datePublished": "2026-03-14T23:30:00-05:00"}, "date", "2026-03-14"),
        ({"datePublished": "01/02/2026"}, "date", None),
        ({"claimReviewed": "Fish &amp; chips\x1b[2J\n R&D&copy"}, "claim", "Fish & chips [2J R&D&copy"),
        ({"claimReviewed": "", "name": "No sedative in the water"}, "claim", "No sedative in the water"),
    ],
)
def test_gaps_and_oddities(save, change, field, expected):
    (check,) = read(save(REVIEWS[0] | change))
    assert getattr(check, field) == expected


def test_half_an_emoji_costs_no_review(save):
    claims = ["Cut \ud83d", "Cut \ude00 too", "A \\ud83d", *["Whole " + "🥐" * 900] * 20]
    found = read(save([review(claim, url="") for claim in claims]))
    assert [check.claim for check in found] == ["Cut \ufffd", "Cut \ufffd too", *claims[2:]]


@pytest.mark.parametrize(
    ("item", "cited"),
    [
        ({"firstAppearance": {"url": f"https://web.archive.org/web/20260301/{CHECKED_URL}"}}, True),
        ({"appearance": CHECKED_URL + "?utm_source=feed"}, True),
        ({"@type": "CreativeWork", "url": CHECKED_URL}, True),
        ({"appearance": {"url": "https://www.daily-alarm.example/"}}, False),
        ({"appearance": WATER_CHECK.url}, False),
        ({"author": {"name": "Ed", "url": CHECKED_URL, "sameAs": CHECKED_URL}}, False),
    ],
)
def test_only_the_pages_that_made_the_claim_are_cited(save, item, cited):
    (check,) = read(save(REVIEWS[0] | {"itemReviewed": item}))
    assert check.appearances == (WATER_CHECK.appearances if cited else ())


def test_a_table_with_a_title_and_other_spellings(save):
    table = (
        "Our checks;;\r\n\r\nClaim;Verdict;Link;Date Published;Publisher;Speaker;Claim URL\r\n;;\r\n"
        f"{WATER};Pure invention;{WATER_CHECK.url};14 March 2026;Plumbline;Viral post;{CHECKED_URL}\r\n"
    )
    assert read(save(table.encode("utf-8-sig"), "ours.csv")) == [WATER_CHECK]


def test_a_bad_row_is_reported(save):
    rows = [
        {"claim": WATER},
        {"rating": "False"},
        {"claim": ["x"]},
        {"claim": "x" * 10**6},
        {"claim": BRIDGE},
    ]
    first, last = read(save("\n".join(map(json.dumps, rows)), "a.jsonl"), report := Report())
    assert (first.claim, last.claim) == (WATER, BRIDGE)
    assert [fault[9:15] for fault in report.faults] == ["Line 2", "Line 3", "Line 4"]


@pytest.mark.parametrize(("other", "meant"), [("25/12/2025", "2026-02-01"), ("12/25/2025", "2026-01-02")])
def test_other_rows_tell_whether_the_day_comes_first(save, other, meant):
    found = read(save(f"claim,date\nOne,01/02/2026\nTwo,{other}\n", "a.csv"))
    assert {check.claim: check.date for check in found} == {"One": meant, "Two": "2025-12-25"}


def test_a_value_that_cannot_be_used_is_named_and_its_row_kept(save):
    (check,) = read(save("Statement,date,Link\nOne,01/02/2026,see notes\n", "a.csv"), report := Report())
    assert (check.claim, check.date, check.url) == ("One", None, None)
    columns, *values = report.notes
    assert columns == "a.csv: Columns: Statement as claim, Link as url, date."
    assert ["“see notes”" in values[0], "day or the month first" in values[1]] == [True, True]


def test_addresses_need_no_scheme(save):
    row = f"{WATER},plumbline.example/water,www.{CHECKED_URL.removeprefix('https://')}"
    (check,) = read(save(f"claim,url,claim_url\n{row}\n", "a.csv"))
    assert (check.url, check.appearances) == ("https://plumbline.example/water", WATER_CHECK.appearances)


def test_a_workbook_gives_each_cells_link(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Claim", "Link", "Claim URL"], [WATER, "Our check", "The post"]):
        book.active.append(row)
    book.active["B2"].hyperlink, book.active["C2"].hyperlink = WATER_CHECK.url, CHECKED_URL
    book.save(tmp_path / "a.xlsx")
    (check,) = read(tmp_path / "a.xlsx")
    assert (check.url, check.appearances) == (WATER_CHECK.url, WATER_CHECK.appearances)


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (feed()[:-20], "bad-file"),
        (b"<html>Sign in to the hotel's network</html>", "bad-file"),
        (b"[" * 100_000, "too-large"),
        (b"[" + b"0,     " * 700_000, "too-large"),
        (gzip.compress(b" " * 20_000_000), "too-large"),
        (b'{"claimReviewed": "' + b"x" * 5_000_000, "too-large"),
    ],
    ids=["cut short", "a page", "deep", "wide", "a bomb", "an endless text"],
)
def test_a_bad_file_is_refused(save, content, code):
    with pytest.raises(WinnowError) as raised:
        read(save(content))
    assert raised.value.code == code


def test_a_feed_is_streamed(save):
    path = save(feed([review(BRIDGE, description="x" * 40_000)] * 500))
    tracemalloc.start()
    count = sum(1 for _ in read_file(path, Report(), no_progress))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 500
    assert peak < path.stat().st_size / 4


KEYS = st.sampled_from(
    [
        *REVIEWS[0],
        "name",
        "@id",
        "@value",
        "appearance",
        "alternateName",
        "ratingValue",
        "claim",
        "date",
        "text",
    ]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=8,
)


@given(st.dictionaries(KEYS, VALUES, max_size=5))
def test_no_review_spoils_the_others(save, change):
    found = read(save(feed([REVIEWS[1] | change, REVIEWS[0]])))
    assert found[-1] == WATER_CHECK


@given(
    st.integers(0, len(feed())),
    st.integers(0, 9),
    st.binary(max_size=9),
    st.sampled_from(["a.json", "a.jsonl"]),
)
def test_damaged_bytes_give_checks_or_a_message(save, place, lost, noise, name):
    with suppress(WinnowError):
        for entry in read(save(feed()[:place] + noise + feed()[place + lost :], name)):
            assert entry.text.encode()
