import csv
import gzip
import html
import io
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil
import pytest

from support import story
from winnow.limits import MAX_PAGE_BYTES
from winnow_evidence import assess, fetch

HTML = {"Content-Type": "text/html"}
SITE = {
    "/story": (
        200,
        {"Content-Type": "text/html; charset=windows-1252"},
        story.page(charset="").encode("cp1252"),
    ),
    "/moved": (302, {"Location": "/story"}, b"Moved"),
    "/loop": (302, {"Location": "/loop"}, b""),
    "/gone": (404, HTML, story.page().encode()),
    "/report": (200, {"Content-Type": "application/pdf"}, b"%PDF"),
    "/bomb": (200, HTML | {"Content-Encoding": "gzip"}, gzip.compress(b" " * (MAX_PAGE_BYTES + 1))),
    "/garbled": (200, HTML | {"Content-Encoding": "gzip"}, b"not gzip"),
}


@pytest.fixture(scope="module")
def site():
    finished = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path == "/silent":
                finished.wait()
                return
            status, headers, body = SITE[self.path]
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        finished.set()
        server.shutdown()


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "story.html").write_text(story.page(), encoding="utf-8")
    (tmp_path / "story.txt").write_text(story.TEXT, encoding="utf-16")


def write_rows(name, rows):
    with Path(name).open("w", encoding="utf-8") as file:
        file.writelines((row if isinstance(row, str) else json.dumps(row)) + "\n" for row in rows)


def winnow_by(start_method):
    setting = f"import multiprocessing as m; m.set_start_method({start_method!r}, force=True)"
    return [sys.executable, "-c", f"{setting}; import winnow_server.cli as c; c.main()"]


def answers(output):
    return [json.loads(line) for line in output.splitlines()]


def test_each_kind_of_input_gives_the_librarys_answer_in_order(command, site):
    done = command(
        "check", "--json", "story.html", "story.txt", "-", f"{site}/moved", stdin=story.page().encode()
    )
    page, text = assess(html=story.page()), assess(text=story.TEXT)
    assert done.exit_code == 0
    assert answers(done.stdout) == [
        {"id": "story.html", **page},
        {"id": "story.txt", **text},
        {"id": "-", **page},
        {"id": f"{site}/moved", **assess(html=story.page(), url=f"{site}/moved")},
    ]


def test_a_text_file_with_its_headline_gets_the_pages_answer(command):
    (answer,) = answers(
        command("check", "--json", "-", stdin=f"{story.TITLE}\n\n{story.TEXT}".encode()).stdout
    )
    assert answer["probabilities"] == assess(html=story.page())["probabilities"]


@pytest.mark.parametrize(
    "content", ['id,"Text"\r\n1,{}\r\n', '{{"text": "{}"}}', "https://a.example/1\nhttps://a.example/2"]
)
def test_a_table_is_not_judged_as_one_article(command, content):
    done = command("check", "-", stdin=content.format(story.TEXT).encode())
    assert done.exit_code == 1 and "holds a table or a list" in done.stderr


def as_csv(**cells):
    text = io.StringIO()
    csv.writer(text).writerows([cells, cells.values()])
    return text.getvalue()


MARKUP = "".join(f'<p class="a">{html.escape(paragraph)}</p>\n' for paragraph in story.PARAGRAPHS)
MARKDOWN = "\n\n".join(story.PARAGRAPHS).replace(" the ", " [the](https://a.example/) ", 1)
STORED_AS = {
    "headline-and-text.csv": as_csv(Article=story.TITLE, Title=story.TITLE, Full_Text=story.TEXT),
    "teaser-and-text.csv": as_csv(title=story.TITLE, text="Read on", content=story.TEXT),
    "tags.csv": as_csv(title=story.TITLE, content=f"<!-- wp:paragraph -->{MARKUP}<script>go()</script>"),
    "page-in-a-cell.csv": as_csv(content=story.page()),
    "clipped.md": f'---\ntitle: "Clipping"\ntags: [news]\n---\n# {story.TITLE}\n\n{MARKDOWN}',
    "front-matter.txt": f"---\ntitle: {story.TITLE}\n---\n{MARKDOWN}",
}


@pytest.mark.parametrize("name", STORED_AS)
def test_an_article_gets_the_same_answer_however_it_was_stored(command, name):
    Path(name).write_text(STORED_AS[name], encoding="utf-8")
    (answer,) = answers(command("check", "--json", name).stdout)
    plain = assess(story.TEXT, title=story.TITLE)
    assert (answer["title"], answer["probabilities"]) == (story.TITLE, plain["probabilities"])


def test_it_says_which_column_it_took_and_what_it_left_out(command):
    Path("a.csv").write_text(as_csv(Body=story.TEXT, Link="ask Jo", Shares=3), encoding="utf-8")
    done = command("check", "--json", "a.csv")
    assert done.exit_code == 0
    assert done.stderr.splitlines() == [
        "a.csv: Columns: Body as text, Link as url. Ignored: Shares.",
        "a.csv: Row 2: left out “ask Jo” in Link, which is not a web address.",
    ]


def test_a_headline_with_commas_is_no_header(command):
    done = command("check", "--json", "-", stdin=f"Text, not video, wins\n\n{story.TEXT}".encode())
    assert answers(done.stdout)[0]["title"] == "Text, not video, wins"


@pytest.mark.parametrize("name", ["download", "saved.html", "notes.txt"])
@pytest.mark.parametrize(("start", "cause"), [(b"%PDF-1.7\n", "is a PDF"), (b"GIF89a\0\1\0\0", "neither")])
def test_a_file_that_is_no_text_is_refused_whatever_its_name(command, name, start, cause):
    Path(name).write_bytes(start + story.TEXT.encode())
    done = command("check", name)
    assert done.exit_code == 1 and cause in done.stderr


def test_every_form_gives_the_assessment_with_the_users_evidence(command):
    command("flags", "add", story.URL, "--no-fetch", "--rating", "false", "--note", "A private word")
    Path("sites.csv").write_text(f"domain,rating\n{story.URL.split('/')[2]},mixed\n")
    command("sites", "import", "sites.csv")
    write_rows("a.jsonl", [{"text": story.TEXT, "url": story.URL}])
    assessment = assess(story.TEXT, url=story.URL)["assessment"]
    assert (assessment["outcome"], assessment["basis"]) == ("warning", "person")

    assert answers(command("check", "--json", "a.jsonl").stdout)[0]["assessment"] == assessment
    (row,) = csv.DictReader(io.StringIO(command("check", "--csv", "a.jsonl").stdout.lstrip("\ufeff")))
    assert (row["outcome"], row["assessment"]) == ("warning", assessment["headline"])
    assert row["flags"] == "Rated false by you" and row["sites"].endswith("mixed")
    assert assessment["headline"] in command("check", "a.jsonl").stdout
    in_full = " ".join(command("check", "a.jsonl", "--include-text").stdout.split())
    assert assessment["next_step"] in in_full and row["sites"] in in_full and "private" not in in_full


def test_the_readable_summary_gives_the_verdict_and_why(command):
    answer = assess(html=story.page())
    shown = " ".join(command("check", "story.html", "--include-text").stdout.split())
    reasons = [reason["text"] for reason in answer["breakdown"]["reasons"]]
    for words in (story.TITLE, answer["summary"]["headline"], *reasons, story.PARAGRAPHS[-1]):
        assert words in shown


def test_text_from_a_file_cannot_drive_the_terminal(command):
    hostile = "\x1b]0;title\x07\x9b2J\u202e\ud800"
    write_rows("a.jsonl", [{"id": hostile, "title": hostile, "text": story.TEXT + hostile}, {hostile: 1}])
    for options in ([], ["--include-text"], ["--json"], ["--csv"]):
        assert not set(command("check", "a.jsonl", *options).output) & set("\x1b\x07\x9b\u202e")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("gone.html", "There is no file gone.html"),
        ("gone.csv", "There is no file gone.csv"),
        ("news", "start it with https://"),
        (".", "is a folder"),
        ("http://", "lead to a web address"),
        ("{site}/gone", "answered 404"),
        ("{site}/loop", "redirects without end"),
        ("{site}/report", "not a web page"),
        ("{site}/bomb", "over Winnow's limit"),
        ("{site}/garbled", "broke off"),
    ],
)
def test_an_input_that_fails_gets_one_message(command, site, name, cause):
    done = command("check", name.format(site=site))
    assert (done.exit_code, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr


def test_a_silent_site_is_given_up_on(command, site, monkeypatch):
    monkeypatch.setattr(fetch, "TIMEOUT_SECONDS", 0.2)
    assert "took over" in command("check", f"{site}/silent").stderr


def test_a_bad_row_gets_an_error_in_its_place(command, site):
    rows = [
        {"id": 1, "text": story.TEXT, "url": f"{site}/gone"},
        "{broken",
        {"id": "c", "text": ""},
        {"id": "d", "text": ["a list"]},
        {"id": "e", "url": "file:///story.html"},
        {"URL": f"{site}/story"},
    ]
    write_rows("a.jsonl", rows)
    done = command("check", "--json", "a.jsonl")
    assert [(each["id"], each.get("error", {}).get("code")) for each in answers(done.stdout)] == [
        (1, None),
        ("a.jsonl:2", "bad-row"),
        ("c", "bad-row"),
        ("d", "bad-row"),
        ("e", "bad-url"),
        ("a.jsonl:6", None),
    ]
    assert done.exit_code == 1
    assert "4 of 6 could not be checked" in done.stderr
    assert [" Error: " in line for line in command("check", "a.jsonl").stdout.splitlines()[:3]] == [
        False,
        True,
        True,
    ]


def test_csv_keeps_the_tables_columns_and_adds_the_findings(command):
    write_rows("a.jsonl", [{"text": story.TEXT, "Verdict": "mine"}, {"text": "Short.", "note": "=1+1"}, "7"])
    judged, short, bad = csv.DictReader(
        io.StringIO(command("check", "--csv", "a.jsonl").stdout.lstrip("\ufeff"))
    )
    answer = assess(text=story.TEXT)

    assert (judged["text"], judged["Verdict"], judged["winnow_verdict"]) == (
        story.TEXT,
        "mine",
        answer["verdict"],
    )
    assert float(judged["p_reliable"]) == pytest.approx(answer["probabilities"]["reliable"], abs=1e-4)
    assert judged["reason_1"] == answer["breakdown"]["reasons"][0]["text"]
    assert (short["skipped_because"], short["note"]) == ("too-short", "'=1+1")
    assert bad["error"].startswith("Line 3")


@pytest.mark.parametrize("start_method", ["spawn"] + ["fork"] * (sys.platform == "linux"))
def test_workers_give_the_same_answers_in_order(start_method):
    texts = [story.TEXT[number:] for number in range(260)]
    write_rows("a.jsonl", [{"id": number, "text": text} for number, text in enumerate(texts)])
    output = subprocess.check_output([*winnow_by(start_method), "check", "--json", "a.jsonl"], text=True)
    assert answers(output) == [{"id": n, **assess(text=text)} for n, text in enumerate(texts)]


@pytest.mark.parametrize(
    ("ending", "start_method"), [("closed pipe", None), ("killed", None), ("killed", "spawn")]
)
def test_an_interrupted_table_leaves_no_worker_and_no_traceback(ending, start_method):
    write_rows("a.jsonl", [{"text": story.TEXT}] * 3000)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*winnow_by(start_method), "check", "--json", "a.jsonl"], **pipes) as process:
        process.stdout.readline()
        assert psutil.Process(process.pid).children()
        process.stdout.close() if ending == "closed pipe" else process.kill()
        assert b"Traceback" not in process.stderr.read()  # It ends only when every worker has let go of it.


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_terminal_shows_progress_and_the_output_stays_clean(tmp_path):
    write_rows("a.jsonl", [{"text": story.TEXT}] * 20)
    program = (
        "import winnow_server.commands.batch.progress as p, winnow_server.cli as c; "
        "p.DELAY_SECONDS = 0; c.main()"
    )
    screen, terminal = os.openpty()
    arguments = [sys.executable, "-c", program, "check", "--json", "a.jsonl"]
    output = subprocess.check_output(arguments, stderr=terminal, env=os.environ | {"TERM": "xterm"})
    assert len(answers(output)) == 20
    os.close(terminal)
    assert b"of 20 checked" in os.read(screen, 65536)
