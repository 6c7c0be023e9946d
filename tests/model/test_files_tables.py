import csv
import gzip
import io
import json
import tracemalloc
import zipfile
from datetime import datetime

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from winnow.errors import WinnowError
from winnow.files.tables import read_table
from winnow.limits import MAX_ROW_CHARS

WANTED = ["id", "title", "text"]
ROWS = [
    ["1", "Café reopens; queue “long”", 'The mayor said, "Yes."\n\nIt cost £5 – or less.'],
    ["2", "Ferry delayed", "Fog, again."],
]


def delimited(separator=",", rows=ROWS, header=WANTED, **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n", **options).writerows([header, *rows])
    return text.getvalue()


def json_lines(rows=ROWS, keys=WANTED):
    return "".join(json.dumps(dict(zip(keys, row, strict=True)), ensure_ascii=False) + "\n" for row in rows)


def workbook(*sheets, hidden=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"S{number}")
        sheet.sheet_state = "hidden" if number in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(name, content, **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_table(tmp_path / name, WANTED, **options))

    return read


def values(rows):
    return [row.error.code if row.error else [row.text(name) for name in WANTED] for row in rows]


SAVED_AS = {
    "plain.csv": delimited(),
    "UPPER.CSV": delimited(),
    "semicolons.csv": delimited(";"),
    "pipes.csv": delimited("|"),
    "tabs.tsv": delimited("\t"),
    "quoted.csv": delimited(quoting=csv.QUOTE_ALL).replace('","', '", "').replace('again."', 'again."  '),
    "excel-utf8.csv": delimited().replace("\n", "\r\n").encode("utf-8-sig"),
    "excel-ansi.csv": delimited(";").encode("cp1252"),
    "excel-unicode.txt": delimited("\t").encode("utf-16"),
    "old-mac.csv": delimited().replace("\n", "\r"),
    "sep-line.csv": "sep=;\n" + delimited(";"),
    "titled.csv": 'Our "weekly" export,,\nTitle,Week 3\n\n' + delimited(),
    "header-spelling.csv": delimited(header=[" ID", "Title ", "TEXT"]),
    "wrapped-header.csv": delimited(header=[*WANTED, "Notes\n(if any)"]),
    "empty-rows.csv": delimited(rows=[[], ROWS[0], ["", " ", ""], ROWS[1], []]),
    "trailing-separator.csv": delimited(rows=[[*row, ""] for row in ROWS]),
    "pandas-index.csv": delimited(rows=[["0", *row] for row in ROWS], header=["", *WANTED]),
    "packed.csv.gz": gzip.compress(delimited().encode()),
    "plain.jsonl": json_lines(),
    "notepad.jsonl": json_lines(keys=["ID", "Title", "Text"]).replace("\n", "\r\n\r\n").encode("utf-8-sig"),
    "powershell.jsonl": json_lines().encode("utf-16"),
    "packed.jsonl.gz": gzip.compress(json_lines().encode()),
    "plain.xlsx": workbook([WANTED, *([int(row[0]), *row[1:]] for row in ROWS)]),
    "later-sheet.xlsx": workbook(
        [["Title"], ["Read me"]], [], [["Export"], [], WANTED, ROWS[0], [], ROWS[1]]
    ),
    "two-sheets.xlsx": workbook([WANTED, ROWS[0]], [["Feb"], WANTED[::-1], ROWS[1][::-1]]),
    "hidden-sheet.xlsx": workbook([WANTED, *ROWS], [WANTED, ["0", "Old", "Draft"]], hidden=[2]),
    "packed.xlsx.gz": gzip.compress(workbook([WANTED, *ROWS])),
}


@pytest.mark.parametrize("name", SAVED_AS)
def test_a_table_reads_the_same_however_it_was_saved(read, name):
    assert values(read(name, SAVED_AS[name])) == ROWS


def test_a_row_knows_its_number_in_a_spreadsheet_and_keeps_the_files_own_names(read):
    first, second = read("a.csv", 'sep=,\n"Our\nexport"\n\n' + delimited(header=["ID", "Title", "Text"]))
    assert (str(first.line), second.line.words, second.progress) == ("4", "Row 5", 1)
    assert second.cells == {"ID": "2", "Title": "Ferry delayed", "Text": "Fog, again."}


def test_rows_of_several_sheets_are_told_apart_even_if_one_lacks_a_column(read):
    rows = read("a.xlsx", workbook([WANTED[1:], ROWS[0][1:]], [WANTED, ROWS[1]]))
    assert [(str(row.line), row.progress) for row in rows] == [("S1!2", 0.5), ("S2!2", 1)]
    assert rows[1].line.words == "Row 2 of sheet S2"


def test_a_lone_column_is_not_split_at_other_separators(read):
    assert [row.text("text") for row in read("a.csv", "text\nOne; two | three\n")] == ["One; two | three"]


@pytest.mark.parametrize("separator", ",;\t")
def test_a_line_of_an_article_is_not_taken_for_the_header(read, separator):
    text = "Classes begin.\nMind, text, and soul; text; more\nThe end."
    (row,) = read("a.csv", delimited(separator, [[text, "real"]], header=["text", "label"]))
    assert row.cells == {"text": text, "label": "real"}


@pytest.mark.parametrize("name", ["a.csv", "a.jsonl"])
@pytest.mark.parametrize(
    "words", ["It cost £5", "£5m or £6m", "café", "Zoë", "naïve", "à la", "it’s", "½ cup"]
)
def test_a_windows_file_is_right_however_late_its_first_accent(read, name, words):
    rows = [["1", "Plain", "word " * 250_000], ["2", "Late", words]]
    content = delimited(rows=rows) if name == "a.csv" else json_lines(rows)
    assert read(name, content.rstrip().encode("cp1252"))[1].text("text") == words


def test_markup_in_a_cell_declares_no_encoding(read):
    text = "<meta charset=koi8-r> café"
    assert read("a.csv", f"text\n{text}\n")[0].text("text") == text


def test_a_file_without_a_header_takes_given_names(read):
    rows = read("a.tsv", '1\t"Half\tquoted\n2\tb\tc"\n', header=WANTED, quoted=False)
    assert values(rows) == [["1", '"Half', "quoted"], ["2", "b", 'c"']]


def test_tsv_need_not_quote_its_quotes(read):
    assert values(read("a.tsv", 'id\ttitle\ttext\n1\t"No" vote\t"Open\n2\tb\tc\n')) == [
        ["1", '"No" vote', '"Open'],
        ["2", "b", "c"],
    ]


def test_workbook_dates_and_numbers_are_text(read):
    (row,) = read("a.xlsx", workbook([WANTED, [7.0, datetime(2024, 3, 1), True]]))
    assert row.cells == {"id": "7", "title": "2024-03-01", "text": "True"}


@pytest.mark.parametrize("bad", ['2,"never closed,x', '2,"a"b,x', "2,unquoted,comma,here"])
def test_a_bad_csv_row_is_an_error_in_its_place(read, bad):
    rows = read("a.csv", f'id,title,text\n1,a,"b\n"\n{bad}\n3,c,d\n4,"e",f\n')
    assert values(rows) == [["1", "a", "b"], "bad-row", ["3", "c", "d"], ["4", "e", "f"]]
    assert rows[1].error.message.startswith("Row 3 ")


@pytest.mark.parametrize(
    "bad",
    [b'{"id": ', b"[1]", b"7", b'{"text": "\xff"}', b"[" * 100_000, b"9" * 5000],
    ids=lambda bad: bad[:12],
)
def test_a_bad_json_line_is_an_error_in_its_place(read, bad):
    first, second = json_lines().encode().splitlines()
    assert values(read("a.jsonl", b"\n".join([first, bad, second]))) == [ROWS[0], "bad-row", ROWS[1]]


def test_a_file_of_stray_quotes_is_not_read_again_for_each(read):
    rows = read("a.csv", "id,text\n" + 'a","b\n' * 50_000)
    assert values(rows) == ["bad-row", "bad-row"]
    assert "up to line 50001" in rows[1].error.message


def zip_bomb():
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 20_000_000)
    return data.getvalue()


REFUSED = {
    "no-header.csv": (lambda: "a,b\n1,2\n", "none of the columns id, title, text"),
    "empty.csv": (lambda: "", "none of the columns"),
    "twice.csv": (lambda: "text,Text\na,b\n", "two columns named Text"),
    "wide.csv": (lambda: "text" + ",a" * 20_000, "16,384 columns"),
    "array.jsonl": (lambda: '[\n{"id": 1}]', "one JSON array"),
    "cut.csv.gz": (lambda: gzip.compress(delimited().encode())[:-20], "damaged or cut short"),
    "renamed.xlsx": (delimited, "no workbook"),
    "old.xls": (lambda: "", "not a table"),
    "bomb.jsonl.gz": (lambda: gzip.compress(b"\n" * 20_000_000), "unpacks to over"),
    "bomb.xlsx": (zip_bomb, "unpacks to over"),
    "long.jsonl": (lambda: "x" * (MAX_ROW_CHARS + 1), "Line 1 is over"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_fault_of_the_whole_file_names_its_cause(read, name):
    content, cause = REFUSED[name]
    with pytest.raises(WinnowError, match=cause):
        read(name, content())


def test_memory_does_not_grow_with_the_table(tmp_path):
    path = tmp_path / "long.csv"
    path.write_text(delimited(rows=[["1", "a", "word " * 2000]] * 3000), encoding="utf-8")
    tracemalloc.start()
    count = sum(1 for _ in read_table(path, WANTED))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 3000
    assert peak < path.stat().st_size / 5


cells = st.text(st.sampled_from('ab ,;|\t"\n\\é'), max_size=12).map(lambda text: f"x{text}x")


@given(st.lists(st.lists(cells, min_size=3, max_size=3), max_size=6), st.sampled_from(",;\t|"))
def test_whatever_a_csv_writer_wrote_comes_back(read, rows, separator):
    assert values(read("a.csv", delimited(separator, rows))) == rows


@pytest.mark.parametrize("name", ["plain.csv", "tabs.tsv", "powershell.jsonl", "packed.csv.gz", "plain.xlsx"])
@given(st.lists(st.tuples(st.floats(0, 1), st.integers(0, 9), st.binary(max_size=9)), max_size=4))
def test_a_damaged_table_gives_rows_or_a_message(read, name, edits):
    data = bytearray(SAVED_AS[name] if isinstance(SAVED_AS[name], bytes) else SAVED_AS[name].encode())
    for place, length, insert in edits:
        start = int(place * len(data))
        data[start : start + length] = insert
    try:
        lines = [row.line for row in read(name, bytes(data))]
    except WinnowError as error:
        assert name in error.message
    else:
        assert lines == sorted(set(lines))
