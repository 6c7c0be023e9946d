import csv
import gzip
import io
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import psutil
import pytest

from support import story
from support.server import WINNOW
from winnow.limits import MAX_PAGE_BYTES
from winnow_evidence import fetch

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
    with open(name, "w", encoding="utf-8") as file:  # noqa: PTH123
        file.writelines((row if isinstance(row, str) else json.dumps(row)) + "\n" for row in rows)


def answers(output):
    return [json.loads(line) for line in output.splitlines()]


def test_each_kind_of_input_gives_the_librarys_answer_in_order(command, shipped_checker, site):
    done = command(
        "check", "--json", "story.html", "story.txt", "-", f"{site}/moved", stdin=story.page().encode()
    )
    page, text = shipped_checker.check(html=story.page()), shipped_checker.check(text=story.TEXT)
    assert done.exit_code == 0
    assert answers(done.stdout) == [
        {"id": "story.html", **page},
        {"id": "story.txt", **text},
        {"id": "-", **page},
        {"id": f"{site}/moved", **page, "url": f"{site}/moved"},
    ]


def test_a_text_file_with_its_headline_gets_the_pages_answer(command, shipped_checker):
    (answer,) = answers(
        command("check", "--json", "-", stdin=f"{story.TITLE}\n\n{story.TEXT}".encode()).stdout
    )
    assert answer["probabilities"] == shipped_checker.check(html=story.page())["probabilities"]


@pytest.mark.parametrize(
    "content", ['id,"Text"\r\n1,{}\r\n', '{{"text": "{}"}}', "https://a.example/1\nhttps://a.example/2"]
)
def test_a_table_is_not_judged_as_one_article(command, content):
    done = command("check", "-", stdin=content.format(story.TEXT).encode())
    assert done.exit_code == 1 and "holds a table or a list" in done.stderr


def test_the_readable_summary_gives_the_verdict_and_why(command, shipped_checker):
    answer = shipped_checker.check(html=story.page())
    shown = " ".join(command("check", "story.html", "--include-text").stdout.split())
    reasons = [reason["text"] for reason in answer["breakdown"]["reasons"]]
    for words in (story.TITLE, answer["summary"]["headline"], *reasons, story.PARAGRAPHS[-1]):
        assert words in shown


def test_text_from_a_file_cannot_drive_the_terminal(command):
    hostile = "\x1b]0;title\x07\x9b2J\u202e\ud800"
    write_rows("a.jsonl", [{"id": hostile, "title": hostile, "text": story.TEXT + hostile}, {"id": hostile}])
    for options in ([], ["--include-text"], ["--json"]):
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


def test_csv_keeps_the_tables_columns_and_adds_the_findings(command, shipped_checker):
    write_rows("a.jsonl", [{"text": story.TEXT, "Verdict": "mine"}, {"text": "Short.", "note": "=1+1"}, "7"])
    judged, short, bad = csv.DictReader(
        io.StringIO(command("check", "--csv", "a.jsonl").stdout.lstrip("\ufeff"))
    )
    answer = shipped_checker.check(text=story.TEXT)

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
def test_workers_give_the_same_answers_in_order(shipped_checker, start_method):
    texts = [story.TEXT[number * 3 :] for number in range(200)]
    write_rows("a.jsonl", [{"id": number, "text": text} for number, text in enumerate(texts)])
    program = (
        f"import multiprocessing as m, winnow_server.cli as c; m.set_start_method('{start_method}'); c.main()"
    )
    output = subprocess.check_output([sys.executable, "-c", program, "check", "--json", "a.jsonl"], text=True)
    assert answers(output) == [{"id": n, **shipped_checker.check(text=text)} for n, text in enumerate(texts)]


@pytest.mark.parametrize("ending", ["closed pipe", "killed"])
def test_an_interrupted_table_leaves_no_worker_and_no_traceback(ending):
    write_rows("a.jsonl", [{"text": story.TEXT}] * 3000)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*WINNOW, "check", "--json", "a.jsonl"], **pipes) as process:
        process.stdout.readline()
        assert psutil.Process(process.pid).children()
        process.stdout.close() if ending == "closed pipe" else process.kill()
        assert process.stderr.read() == b""  # It ends only when every worker has let go of it.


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
