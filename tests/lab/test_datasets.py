import gzip
import json

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import corpus
from winnow.errors import WinnowError
from winnow_lab.datasets.dataset import DataFormat
from winnow_lab.datasets.facets import facets, months
from winnow_lab.datasets.labels import parse_meanings, spelt
from winnow_lab.datasets.loading import read_dataset
from winnow_lab.datasets.publishers import publisher_of

ROWS = corpus.rows(6, sentences=4)


def essence(*paths, **options):
    examples = read_dataset(paths, **options).examples
    return [(each.article.title, each.article.text, each.label, each.publisher) for each in examples]


def labels_read(tmp_path, labels, meanings="", column="label", **options):
    path = corpus.write(tmp_path / "data.jsonl", [{"text": "Some words.", column: label} for label in labels])
    form = DataFormat(meanings=parse_meanings([meanings] if meanings else []))
    return [example.label for example in read_dataset([path], form, **options).examples]


def fault(*paths, **options):
    with pytest.raises(WinnowError) as raised:
        read_dataset(paths, **options)
    return raised.value.message


EXPECTED = [(row["title"], row["text"], row["label"], row["publisher"]) for row in ROWS]


@pytest.mark.parametrize("name", ["a.csv", "a.tsv", "a.jsonl"])
def test_each_kind_of_table_gives_the_same_examples(tmp_path, name):
    path = corpus.write(tmp_path / name, ROWS)
    packed = tmp_path / f"{name}.gz"
    packed.write_bytes(gzip.compress(path.read_bytes()))
    assert essence(path) == essence(packed) == EXPECTED


def test_a_workbook_with_a_title_and_the_usual_other_names(tmp_path):
    book = openpyxl.Workbook()
    for cells in (["My articles"], [], ["Headline", "Article Text", "Class", "Link"]):
        book.active.append(cells)
    for row in ROWS:
        label = {"reliable": True, "unreliable": False, "satire": " Satire "}[row["label"]]
        book.active.append([row["title"], row["text"], label, row["url"]])
    book.save(tmp_path / "a.xlsx")
    assert essence(tmp_path / "a.xlsx") == EXPECTED


def test_options_name_unusual_columns(tmp_path):
    table = [
        {"kop": r["title"], "tekst": r["text"], "meta": {"oordeel": r["label"]}, "krant": r["publisher"]}
        for r in ROWS
    ]
    path = corpus.write(tmp_path / "a.jsonl", table)
    names = {"title": "Kop", "text": "tekst", "label": "meta.oordeel", "publisher": "krant"}
    assert essence(path, form=DataFormat(names)) == EXPECTED
    assert "--text-column" in fault(path)
    assert "kop, tekst, meta.oordeel, krant" in fault(path, form=DataFormat({"text": "tekst"}))
    assert "--publisher-column" in fault(path, form=DataFormat(names | {"publisher": "misspelt"}))


def test_headlines_are_the_text_when_there_is_no_other(tmp_path):
    headlines = corpus.write(
        tmp_path / "a.csv", [{"headline": r["title"], "label": r["label"]} for r in ROWS]
    )
    expected = [("", row["title"]) for row in ROWS]
    assert [each[:2] for each in essence(headlines)] == expected
    whole = corpus.write(tmp_path / "b.csv", ROWS)
    assert [each[:2] for each in essence(whole, form=DataFormat({"text": "title"}))] == expected


@pytest.mark.parametrize(
    "labels",
    [("real", "fake"), ("TRUE", "FALSE"), (True, False), ("Real.", "ｆａｋｅ"), ("Legit", " Fake News ")],
)
def test_usual_spellings_of_labels(tmp_path, labels):
    assert labels_read(tmp_path, labels) == ["reliable", "unreliable"]


@pytest.mark.parametrize("labels", [(0, 1), ("0.0", "1.0"), (1,), (-1, 1), ("Yes", "No"), ("fake", 0)])
def test_codes_need_their_meaning(tmp_path, labels):
    with pytest.raises(WinnowError, match="--labels"):
        labels_read(tmp_path, labels)


def test_meanings(tmp_path):
    assert labels_read(tmp_path, (0, 1.0), "0=real, 1=FAKE") == ["reliable", "unreliable"]
    assert labels_read(tmp_path, (0, 1), "0=fake,1=real") == ["unreliable", "reliable"]
    assert labels_read(tmp_path, ("real", "mixed", "fake"), "mixed=skip") == ["reliable", "unreliable"]
    for meanings in ("1=fake", "fake", "0=real,1="):
        with pytest.raises(WinnowError, match="--labels"):
            labels_read(tmp_path, (0, 1), meanings)


def test_true_under_is_fake_is_not_taken_for_real(tmp_path):
    with pytest.raises(WinnowError, match="true=fake"):
        labels_read(tmp_path, (True, False), column="is_fake")
    assert labels_read(tmp_path, (True, False), "true=fake,false=real", "is_fake") == [
        "unreliable",
        "reliable",
    ]


def test_a_scale_keeps_its_own_names(tmp_path):
    assert labels_read(tmp_path, ("TRUE", "Half True", "half_true", "False")) == [
        "true",
        "half-true",
        "half-true",
        "false",
    ]
    assert labels_read(tmp_path, (0, 1, 2)) == ["0", "1", "2"]


def test_labels_are_read_as_the_model_means_them(tmp_path):
    labels = ("true", "half-true", "false")
    assert labels_read(tmp_path, labels, classes=corpus.NEWS) == ["reliable", "unreliable"]
    assert labels_read(tmp_path, ("true", "false"), classes=corpus.LEVELS) == ["true", "false"]


def test_files_named_for_their_label(tmp_path):
    for name, row in (("Fake.csv", ROWS[1]), ("True.csv", ROWS[0])):
        corpus.write(tmp_path / name, [{"text": row["text"], "category": "politics"}])
    for paths in ([tmp_path], [tmp_path / "Fake.csv", tmp_path / "True.csv"]):
        assert [each[2] for each in essence(*paths)] == ["unreliable", "reliable"]
    assert "--label-column" in fault(corpus.write(tmp_path / "fake_news.csv", [{"text": "Words."}]))


def test_a_file_given_twice_is_read_once(tmp_path):
    path = corpus.write(tmp_path / "a.csv", ROWS)
    assert essence(path, tmp_path / "x" / ".." / "a.csv", tmp_path) == EXPECTED


def test_skipped_rows_are_counted_with_their_reasons(tmp_path):
    bad = [
        {"text": " ", "label": "fake"},
        {"label": "fake"},
        {"text": "Words."},
        {"text": ["a"], "label": "fake"},
    ]
    path = corpus.write(tmp_path / "a.jsonl", [*ROWS, *bad, {"text": "a " * 500_001, "label": "fake"}])
    path.write_text(path.read_text() + "{broken\n")
    dataset = read_dataset([path])
    assert len(dataset.examples) == len(ROWS)
    assert dataset.skipped == {
        "no text": 2,
        "no label": 1,
        "unreadable": 2,
        "a text of over 1,000,000 characters": 1,
    }
    assert "1 skipped: no label (Line 9 in a.jsonl)" in dataset.account()


def test_nothing_usable(tmp_path):
    assert "no file" in fault(tmp_path / "missing.csv")
    assert "no file" in fault(tmp_path / "missing")
    assert "no usable rows" in fault(tmp_path)
    assert "--text-column" in fault(
        corpus.write(tmp_path / "odd.csv", [{"tekst": "Words.", "oordeel": "fake"}])
    )
    assert "1 skipped: no text" in fault(corpus.write(tmp_path / "a.csv", [{"text": "", "label": "fake"}]))


def test_folders_by_label(tmp_path):
    story = corpus.rows(1)[0]
    paragraphs = "".join(f"<p>{line}</p>" for line in story["text"].splitlines())
    files = {
        "Fake/rant.example/a.txt": ROWS[1]["text"],
        "Fake/.DS_Store": "",
        "README.md": "About this data.",
        "real/2021/b.html": f'<link rel="canonical" href="https://www.post.example/b"><article><h1>{story["title"]}</h1>{paragraphs}</article>',
        "real/2021/b_files/frame.html": "<p>An advertisement</p>",
        "real/photo.jpg": "",
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content)
    expected = [
        ("", ROWS[1]["text"], "unreliable", "rant.example"),
        (story["title"], story["text"], "reliable", "post.example"),
    ]
    assert essence(tmp_path) == expected
    assert essence(tmp_path / "Fake", tmp_path / "real") == expected
    assert read_dataset([tmp_path]).skipped == {"no label": 1, "not a page, a text or a table": 1}


@pytest.mark.parametrize(
    ("name", "url", "publisher"),
    [
        ("", "https://m.news.Post.example:8443/a?b=c", "post.example"),
        ("N/A", "post.example/a", "post.example"),
        ("", "https://web.archive.org/web/2017id_/http://www.post.example/a", "post.example"),
        ("", "https://invented-diary.blogspot.com/a", "invented-diary.blogspot.com"),
        ("http://www.Post.example/", "https://other.example", "post.example"),
        (" The  Post ", "", "the post"),
        ("", "no address", None),
    ],
)
def test_publishers(name, url, publisher):
    assert publisher_of(name, url) == publisher


@pytest.mark.parametrize(
    "dates",
    [
        ("2021-03-05", "2021-04-25T10:00:00Z"),
        ("03/05/2021", "04/25/2021"),
        ("05/03/2021", "25/04/2021"),
        ("05.03.2021", "02.04.2021"),
        ("March 5, 2021", "25-Apr-21"),
        (44260, "44311.5"),
        (1614945600, 1619352000000),
    ],
)
def test_spellings_of_dates(tmp_path, dates):
    path = corpus.write(tmp_path / "a.jsonl", [ROWS[0] | {"date": date} for date in (*dates, None)])
    assert months(facets(read_dataset([path]).examples)).tolist() == ["2021-03", "2021-04", ""]


@given(st.text(max_size=30))
def test_a_label_is_spelt_the_same_twice(label):
    assert spelt(spelt(label)) == spelt(label)


VALUES = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=9)
    | st.lists(st.none(), max_size=1)
)


@given(st.lists(st.dictionaries(st.sampled_from(["text", "Title", "label", "url", "site", "id"]), VALUES)))
def test_every_row_is_used_or_counted(tmp_path, table):
    path = tmp_path / "a.jsonl"
    path.write_text("\n".join(map(json.dumps, [ROWS[0], *table])))
    try:
        dataset = read_dataset([path])
    except WinnowError as error:
        assert error.code == "ambiguous-labels"
    else:
        assert len(dataset.examples) + dataset.skipped.total() == len(table) + 1
