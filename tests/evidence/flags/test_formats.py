import csv
import gzip
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.flags import URL, add, edit, everything, exported, imported, installation, send, story
from winnow.errors import WinnowError

TEXT = st.text(st.characters() | st.sampled_from("=+-@'\",;\t\r\n\0\u2028<"), max_size=12)
FIELDS = st.fixed_dictionaries(
    {
        **dict.fromkeys(["title", "text", "passage", "claim", "note", "claimant", "explanation"], TEXT),
        "rating": st.sampled_from([None, "false", "misleading", "unproven", "satire", "true"]),
        "tags": st.lists(TEXT, max_size=2),
        "sources": st.lists(st.sampled_from([f"{URL}?a=1,2;3", "http://b.example/é", "http://c.example/x,"])),
        "verdict_wrong": st.booleans(),
    }
)
JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | TEXT,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=3,
)


@settings(max_examples=20)
@given(first=FIELDS, later=TEXT)
def test_round_trips(tmp_path_factory, first, later):
    source, whole, table = (installation(tmp_path_factory.mktemp("home"), name) for name in ("=A", "B", "C"))
    flag = edit(source, add(source, probabilities={"reliable": 0.1 + 0.2}, **first), note=later)

    send(source, whole)
    assert exported(whole) == exported(source)
    assert everything(whole) == everything(source)
    assert len(exported(source).decode().splitlines()) == 1

    send(source, table, "csv")
    printable = {field: value for field, value in flag.stated().items() if "\\" not in repr(value)}
    assert printable.items() <= table.get(flag.id).stated().items()

    send(source, source, "csv"), send(source, source, "claimreview")
    assert everything(source) == everything(whole)


def test_no_cell_is_a_formula(tmp_path):
    store = installation(tmp_path, "@Ada", "+Checks")
    add(store, title="=1+1", note="\t-2+3", claim="+A1", passage="@SUM(1)", tags=["=x"], date="=now()")
    _, row = csv.reader(io.StringIO(exported(store, "csv").decode("utf-8-sig")))
    assert sum(cell.startswith("'") for cell in row) == 8
    assert not any(cell.startswith(tuple("=+-@\t")) for cell in row)


def test_claim_review_holds_human_ratings_and_nothing_private(ada, ben):
    add(ben, verdict="unreliable", verdict_wrong=True)
    edit(ben, add(ben, rating="true"), deleted=True)
    assert json.loads(exported(ben, "claimreview")) == []

    flag = add(
        ben, title="Ferry </script>", date="2026-03-01", note="private", tags=["private"], text=story()
    )
    send(ben, ada)
    flag = edit(
        ada, flag, rating="false", review_url="https://checks.example/1", sources=["https://log.example"]
    )
    assert b"</script>" not in exported(ada, "claimreview")
    assert json.loads(exported(ada, "claimreview")) == [
        {
            "@context": "https://schema.org",
            "@type": "ClaimReview",
            "@id": f"urn:uuid:{flag.id}",
            "url": "https://checks.example/1",
            "claimReviewed": "Ferry </script>",
            "reviewRating": {"@type": "Rating", "alternateName": "False"}
            | {"ratingValue": 1, "worstRating": 1, "bestRating": 5},
            "itemReviewed": {
                "@type": "Claim",
                "appearance": [
                    {
                        "@type": "CreativeWork",
                        "url": URL,
                        "headline": flag.title,
                        "datePublished": "2026-03-01",
                    }
                ],
            },
            "author": {"@type": "Organization", "name": "Harbour Checks"},
            "datePublished": flag.updated[:10],
            "dateModified": flag.updated,
            "citation": [{"@type": "CreativeWork", "url": "https://log.example"}],
        }
    ]


def test_a_list_kept_in_a_spreadsheet_comes_in_once(ada):
    sheet = f"Leads;;\r\nURL;Verdict;Tags\r\n{URL};FALSE;Ferry, pier\r\n;;\r\n{URL}?id=2;To check;\r\n"
    assert [imported(ada, "leads.CSV", sheet.encode("utf-16")).added for _ in range(2)] == [2, 0]
    found = {flag["url"]: (flag["rating"], flag["tags"], flag["author"]["name"]) for flag in everything(ada)}
    assert found == {URL: ("false", ["ferry", "pier"], "Ada Quill"), f"{URL}?id=2": (None, [], "Ada Quill")}


def test_a_table_tells_of_pages_flagged_before_and_takes_another_address_for_the_same(ada):
    add(ada)
    assert imported(ada, "a.csv", f"url\n{URL}\n{URL}2\n").repeats == 1
    assert imported(ada, "a.csv", f"url\n{URL}2?utm_source=x\n").unchanged == 1


@pytest.mark.parametrize("format", ["claimreview", "csv", "jsonl"])
def test_a_rated_flag_arrives_done(ada, ben, format):
    flag = add(ada)
    send(ada, ben)
    edit(ada, flag, rating="false")
    add(ada, rating="true")
    send(ada, ben, format)
    assert ben.counts().statuses == {"done": 2}


def test_two_claims_on_one_page_stay_two(ada):
    rows = [json.dumps({"url": URL, "claim": claim, "tags": ["a", "b"]}) for claim in ("One", "Two")]
    assert imported(ada, "claims.jsonl", "\n".join(rows)).added == 2
    assert ada.counts().tags == [("a", 2), ("b", 2)]


def test_bad_lines_are_named_and_the_rest_go_in(ada, ben):
    add(ada, rating="false")
    good = json.loads(exported(ada))
    faults = [{"rating": "bogus"}, {"format": "winnow-flag/3"}, {"url": "javascript:1"}, {"url": f"{URL}2"}]
    lines = ["{cut", json.dumps(good), *(json.dumps(good | fault) for fault in faults)]
    report = imported(ben, "mixed.jsonl.gz", gzip.compress("\n".join(lines).encode()))
    assert (report.added, report.failed) == (1, 5)
    causes = ["not valid JSON", "rating", "upgrade", "web address", "belongs to the flag on"]
    for line, cause, problem in zip([1, 3, 4, 5, 6], causes, report.problems, strict=True):
        assert problem.startswith(f"Line {line}") and cause in problem


def test_a_time_that_could_not_be_read_back_is_refused(ada, ben):
    add(ada)
    line = json.loads(exported(ada)) | {"created": "1970-01-01T00:00:00+05:00"}
    report = imported(ben, "old.jsonl", json.dumps(line))
    assert (report.added, ben.counts().all) == (0, 0) and "created: should be a time" in report.problems[0]


def test_other_files_are_sent_where_they_belong(ada):
    assert "factchecks import" in imported(ada, "feed.json", '{"@type": "DataFeed"}').problems[0]
    with pytest.raises(WinnowError, match="not one JSON document"):
        imported(ada, "deep.json", "[" * 100_000)
    assert everything(ada) == []


def places(value):
    """Every (container, key) in some JSON data."""
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


@pytest.mark.parametrize(("format", "name"), [("jsonl", "fuzz.jsonl"), ("claimreview", "fuzz.json")])
def test_no_mangled_export_crashes_an_import_or_spoils_the_store(ada, ben, format, name):
    add(ada, rating="false", note="a", sources=[URL], probabilities={"reliable": 1})
    sound = exported(ada, format)

    @given(st.data())
    def mangle(data):
        document = json.loads(sound)
        container, key = data.draw(st.sampled_from(list(places(document))))
        container[key] = data.draw(JSON)
        report = imported(ben, name, json.dumps(document))
        assert report.added + report.updated + report.unchanged + report.failed == 1
        assert all(exported(ben, format) is not None for format in ("csv", "claimreview"))
        assert send(ben, ben).failed == 0

    mangle()
