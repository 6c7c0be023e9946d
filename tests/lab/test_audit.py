import pytest

from support import corpus
from support.lab import lab, lab_json


@pytest.fixture
def rows():
    """Written in one manner, so that nothing but a planted fault predicts the label."""
    return [
        row | {"label": ("real", "fake")[number % 2]}
        for number, row in enumerate(corpus.rows(200, labels=["any"], publishers=20))
    ]


@pytest.fixture
def findings(tmp_path):
    def audit(*tables):
        paths = [
            corpus.write(tmp_path / name, table)
            for name, table in zip(("train.csv", "test.csv"), tables, strict=False)
        ]
        return lab_json("audit", *paths)["findings"]

    return audit


def evidence(findings, kind):
    return [finding["evidence"] for finding in findings if finding["kind"] == kind]


def test_sound_data_has_no_findings(rows, findings):
    assert findings(rows) == []


@pytest.mark.parametrize(
    ("planted", "term"),
    [
        ("TILLMOUTH (Newswire) - {}", "(Newswire)"),
        ("{}\nImage: Pixelbank", "Pixelbank"),
        ("{} said Officials", "said Officials"),
    ],
)
def test_a_giveaway_is_found_untold(rows, findings, planted, term):
    for number, row in enumerate(rows[::2]):
        row["text"] = planted.replace("TILLMOUTH", f"TOWN{number}").format(row["text"])
    [found] = evidence(findings(rows), "giveaway-term")
    assert (found["term"], found["label"], found["accuracy"]) == (term, "reliable", 1)


@pytest.mark.parametrize(
    ("change", "kind", "field"),
    [
        (lambda row: {"text": row["text"][:900]}, "length", "text"),
        (lambda row: {"date": "March 5, 2016"}, "date", "date"),
        (lambda row: {"title": ""}, "missing-field", "title"),
        (lambda row: {"desk": "politics"}, "column", "desk"),
    ],
)
def test_shortcuts(rows, findings, change, kind, field):
    rows = [row | {"desk": "news"} for row in rows]
    rows[1::4] = [row | change(row) for row in rows[1::4]]
    [found] = findings(rows)
    assert (found["kind"], found["evidence"]["field"], found["evidence"]["label"]) == (
        kind,
        field,
        "unreliable",
    )


def test_overlap_between_files(rows, findings):
    test = [row | {"publisher": "new.example"} for row in rows[150:]]
    test[0]["text"] = rows[0]["text"] + " Read more."
    test[1]["text"] = rows[2]["text"]
    test[2]["publisher"] = rows[0]["publisher"]
    found = findings(rows[:150], test)
    assert evidence(found, "duplicates-across-splits") == [
        {"rows": 2, "example": ["0-150 in test.csv", "0-0 in train.csv"]}
    ]
    assert evidence(found, "conflicting-labels")[0]["rows"] == 2
    assert evidence(found, "shared-publishers") == [{"rows": 1, "publishers": [rows[0]["publisher"]]}]


def test_a_split_column_names_the_splits(rows, findings):
    rows = [row | {"Split": "train" if number < 150 else "test"} for number, row in enumerate(rows)]
    rows[-2]["text"] = rows[2]["text"] = rows[0]["text"]
    found = findings(rows)
    assert [
        evidence(found, kind)[0]["rows"]
        for kind in ("duplicates-across-splits", "duplicates", "shared-publishers")
    ] == [1, 1, 50]


def test_too_few_publishers(rows, findings):
    for row in rows[::2]:
        row["publisher"] = "wire.example"
    assert evidence(findings(rows), "few-publishers") == [{"label": "reliable", "publishers": 1}]


def test_a_term_cannot_drive_the_terminal(rows, tmp_path):
    for row in rows[::2]:
        row["text"] += " \x1b]0;title\x07"
    printed = lab("audit", corpus.write(tmp_path / "a.jsonl", rows))
    assert "]0;title" in printed
    assert "\x1b" not in printed


def test_one_row_and_odd_dates(rows, findings):
    assert [finding["kind"] for finding in findings(rows[:1])] == ["few-publishers"]
    dates = ("", "soon", "0001-01-01", "99999", "2020-01-01T10:00:00+05:00", "5 Jan 2020 10:00 EST", "1e400")
    assert findings([row | {"date": dates[number % 7]} for number, row in enumerate(rows)]) == []
