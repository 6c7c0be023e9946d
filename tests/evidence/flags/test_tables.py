"""Tables as people keep them."""

import json
from datetime import UTC, datetime
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.flags import URL, add, edit, everything, exported, imported, installation, overtyped, send
from winnow.errors import WinnowError
from winnow_evidence.flags import history
from winnow_evidence.flags.exchange.importing import import_file
from winnow_evidence.flags.exchange.table import COLUMNS
from winnow_evidence.flags.search import Filter


def held(store, *fields):
    return [tuple(getattr(flag, field) for field in fields) for flag in store.each(Filter(order="asc"))]


def test_the_importer_signs_now_whoever_the_table_names(ada):
    sheet = f"url,Author,Organisation,Created,rating\n{URL},Kit Byline,The Alarm,2020-01-02,false\n"
    assert imported(ada, "a.csv", sheet).ignored == ["Author", "Organisation"]
    [review] = json.loads(exported(ada, "claimreview"))
    assert review["author"]["name"] == "Harbour Checks"
    assert review["datePublished"] == datetime.now(UTC).date().isoformat()


def test_a_rating_typed_into_a_colleagues_export_is_the_importers_and_finishes_the_check(ada, ben):
    flag = add(ada)
    sheet = overtyped(exported(ada, "csv"), rating="Missing context")
    assert [imported(ben, "a.csv", sheet).added, imported(ben, "a.csv", sheet).unchanged] == [1, 1]
    send(ben, ada)
    flag = ada.get(flag.id)
    assert (flag.author.name, history.rated(flag).author.name) == ("Ada Quill", "Ben Osei")
    assert (flag.rating, flag.status) == ("missing-context", "done")


def test_cells_that_nobody_touched_undo_nothing_and_a_corrected_note_merges(ada, ben):
    flag = add(ada, rating="false", note="Rang the peer.\nNo answer.", tags=["ferry", "old"])
    send(ada, ben)
    sheet = exported(ada, "csv")
    edit(ben, flag, rating="true", note="Rang the peer.\nNo answer.\nSent mail.")
    send(ben, ada)
    imported(ada, "a.csv", overtyped(sheet, note="Rang the pier.\nNo answer.", tags="ferry"))
    assert held(ada, "rating", "note", "tags") == [
        ("true", "Rang the pier.\nNo answer.\nSent mail.", ["ferry"])
    ]


@pytest.mark.parametrize(
    ("sheet", "ratings"),
    [
        ("url,verdict,skipped_because,p_reliable\n{0}1,satire,,0.1\n{0}2,satire,,0.2", [None, None]),
        ("url,Verdict\n{0}1,satire\n{0}2,reliable", [None, None]),
        ("url,label,verdict,skipped_because\n{0}1,satire,satire,\n{0}2,reliable,unsure,", [None, None]),
        ("url,verdict,winnow_verdict,skipped_because\n{0}1,false,satire,\n{0}2,,satire,", ["false", None]),
        ("url,Verdict\n{0}1,satire\n{0}2,unsure (see note)\n{0}3,reliable", [None] * 3),
        ("url,Verdict\n{0}1,Satire\n{0}2,False", ["satire", "false"]),
    ],
)
def test_the_models_verdict_is_no_rating(ada, sheet, ratings):
    report = imported(ada, "checked.csv", sheet.format(URL))
    assert report.added == len(ratings)
    assert held(ada, "rating") == [(rating,) for rating in ratings]


def test_rows_on_one_page_stay_apart_when_sorted_corrected_or_added_to(ada):
    def take(*rows):
        report = imported(ada, "a.csv", "url,rating,note\n" + "".join(f"{URL},{row}\n" for row in rows))
        return report.added, report.updated

    assert take("false,Staged", "true,Toll") == (2, 0)
    assert take("unproven,New", "true,Toll", "false,Staged") == (1, 0)
    assert take("misleading,Toll", "false,Staged", "unproven,New") == (0, 1)
    assert held(ada, "rating", "note") == [("false", "Staged"), ("misleading", "Toll"), ("unproven", "New")]


def test_a_value_that_cannot_be_used_is_named_and_its_row_kept(ada):
    sheet = (
        "Link;Status;Rating;Date;Sources;Note\n"
        f"a.example/1;Neu;FALSCH;25/03/2026;a friend;Kostet £5\n"
        f"a.example/2;;Pants on fire;03/12/2026;reuters.com;{'x' * 30_001}\n"
    )
    report = imported(ada, "a.csv", sheet.encode("cp1252"))
    assert held(ada, "rating", "date", "sources", "note") == [
        ("false", "2026-03-25", [], "Kostet £5"),
        (None, "2026-12-03", ["https://reuters.com"], ""),
    ]
    assert (report.columns["url"], report.left_out) == ("Link", 4)
    assert all(word in " ".join(report.remarks) for word in ("Neu", "a friend", "Pants on", "over 30,000"))


def test_a_workbook_gives_its_links_and_its_merged_cells(ada, tmp_path):
    book = openpyxl.Workbook()
    for row in (["Link", "Rating", "Sources"], ["Ferry sinks", False, "Minutes"], [f"{URL}2"]):
        book.active.append(row)
    book.active["A2"].hyperlink, book.active["C2"].hyperlink = URL, "https://council.example/minutes"
    book.active.merge_cells("B2:B3")
    book.save(tmp_path / "a.xlsx")
    import_file(ada, tmp_path / "a.xlsx")
    assert held(ada, "url", "title", "rating", "sources") == [
        (URL, "Ferry sinks", "false", ["https://council.example/minutes"]),
        (f"{URL}2", "", "false", []),
    ]


def test_claims_need_no_address(ada):
    sheet = (
        "Claim,Speaker,Where,When,Assigned to\nFares doubled,Lee Marsh,Radio Quay,3 March 2026,Ben\n,Lee,,,\n"
    )
    assert "no address or claim" in imported(ada, "a.csv", sheet).problems[0]
    assert held(ada, "url", "claimant", "said_where", "said_on", "assignee") == [
        ("", "Lee Marsh", "Radio Quay", "2026-03-03", "Ben")
    ]


@pytest.mark.parametrize(
    "fault", [{"note": "x" * 30_001}, {"passage": "x" * 30_001}, {"tags": ["x" * 2_001]}]
)
def test_an_export_obeys_the_limits_of_an_edit(ada, ben, fault):
    add(ada)
    report = imported(ben, "a.jsonl", json.dumps(json.loads(exported(ada)) | fault))
    assert (report.added, f"{next(iter(fault))} is over" in report.problems[0]) == (0, True)


def test_a_released_export_opens_whatever_its_note_grew_to(ben):
    line = json.loads((Path(__file__).parent / "fixtures/format-1.jsonl").read_text("utf-8").splitlines()[0])
    change = line["history"][0] | {"field": "note", "before": "", "after": "x" * 40_000}
    line = {name: line[name] for name in ("format", "id", "url", "author", "created", "updated")}
    assert (
        imported(ben, "a.jsonl", json.dumps(line | {"note": change["after"], "history": [change]})).added == 1
    )


def test_notes_that_merged_past_the_limit_still_travel(ada, ben, tmp_path):
    flag = add(ada)
    send(ada, ben)
    edit(ada, flag, note="a" * 20_000), edit(ben, flag, note="b" * 20_000)
    send(ben, ada)
    assert send(ada, installation(tmp_path / "new")).added == 1


CELL = st.text(max_size=8) | st.sampled_from(
    [
        URL,
        "http://[",
        "http://a b/",
        "https://a.example:99999",
        "false",
        "9999-12-31T23:59-12:00",
        "0001-01-01",
        "1/2/03",
        "v-",
        "00000000-0000-0000-0000-000000000001",
        "<p>a</p>",
        "\ud800",
        1e400,
        ["a", {}],
        {"a": 1},
    ]
)


def test_no_table_crashes_an_import_or_spoils_the_store(ada, ben):
    @settings(max_examples=40)
    @given(st.lists(st.dictionaries(st.sampled_from([*COLUMNS, "text"]), CELL), min_size=1, max_size=3))
    def take(rows):
        report = imported(ada, "a.jsonl", "\n".join(json.dumps({"claim": "It sank"} | row) for row in rows))
        assert report.added + report.updated + report.unchanged + report.failed == len(rows)

    take()
    assert send(ada, ben).failed == send(ada, ben, "csv").failed == 0
    assert everything(ben) == everything(ada)


def test_a_table_of_something_else_is_refused(ada):
    with pytest.raises(WinnowError, match="none of the columns"):
        imported(ada, "a.csv", "price,weight\n1,2\n")


def test_importing_a_sheet_again_spares_a_colleagues_correction_of_it(ada, ben):
    def take(desk, rating):
        imported(desk, "leads.csv", f"url,rating\n{URL},{rating}\n")
        send(ada, ben), send(ben, ada)
        return held(ada, "rating")[0][0]

    assert [take(ada, "false"), take(ben, "false"), take(ben, "true"), take(ada, "false")] == [
        "false"
    ] * 2 + ["true"] * 2
    edit(ben, next(ben.each(Filter())), rating="unproven")
    assert [take(ada, "true"), take(ada, "false")] == ["unproven", "false"]


def test_colleagues_who_sorted_one_sheet_differently_get_the_same_flags(ada, ben):
    rows = [f"{URL},true,Toll\n", f"{URL},false,Staged\n", f"{URL},unproven,Date\n"]
    imported(ada, "a.csv", "url,rating,note\n" + "".join(rows))
    imported(ben, "a.csv", "url,rating,note\n" + "".join(sorted(rows)))
    send(ben, ada)
    assert held(ada, "rating", "note") == [("true", "Toll"), ("false", "Staged"), ("unproven", "Date")]


def test_a_claim_heard_again_from_someone_else_or_on_another_day_is_another_flag(ada):
    def take(row):
        report = imported(ada, "a.csv", f"claim,speaker,when,rating\nFares doubled,{row}\n")
        return report.added, report.updated

    assert take("Lee Marsh,2025-03-04,false") == (1, 0)
    assert take("Ivo Penn,2025-03-04,misleading") == (1, 0)
    assert take("Lee Marsh,2026-03-04,true") == (1, 0)
    assert take("lee marsh,4 March 2025,unproven") == (0, 1)
    assert held(ada, "rating") == [("unproven",), ("misleading",), ("true",)]
