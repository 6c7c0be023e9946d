"""Hostile input and heavy load, against a server whose memory and processor time are capped."""

import gzip
import json
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from http.client import HTTPConnection
from itertools import islice

import psutil
import pytest

from support import story
from support.load import run_load
from support.server import Server
from winnow import limits
from winnow.limits import MB
from winnow_evidence.assessor import Assessor
from winnow_server.app import create_app

HEADER = {"X-Winnow": "1"}
SECONDS_EACH = 10
GROWTH_BYTES = 1000 * MB

REFUSED = {
    "a word of a megabyte": lambda: {"text": "a" * 2**20},
    "a long article": lambda: {"text": "word " * limits.MAX_ARTICLE_CHARS},
    "a long title": lambda: {"text": story.TEXT, "title": "a " * limits.MAX_TITLE_CHARS},
    "a long address": lambda: {"html": story.page(), "url": story.URL + "/a" * limits.MAX_URL_CHARS},
    "a large page": lambda: {"html": "a" * (limits.MAX_PAGE_CHARS + 1)},
    "100,000 nested elements": lambda: {"html": "<div>" * 100_000 + story.TEXT},
    "a million elements": lambda: {"html": "<p>a" * 1_000_000},
    "100,000 attributes": lambda: {"html": f"<p {' '.join(f'a{n}=1' for n in range(100_000))}>{story.TEXT}"},
    "a large body": lambda: b" " * (limits.MAX_REQUEST_BYTES + 1),
    "nested JSON": lambda: b'{"text": ' + b"[" * 1_000_000,
    "a gzip bomb": lambda: gzip.compress(b" " * (50 * MB)),
}
ANSWERED = {
    "a word just within the limit": lambda: {"text": f"{story.TEXT} {'a' * 900_000}"},
    "a page with such a word": lambda: {"html": story.page([*story.PARAGRAPHS, "ab" * 450_000])},
    "punctuation without end": lambda: {"text": story.TEXT + '."(' * 100_000},
    "spaces without end": lambda: {"text": story.TEXT + " " * 900_000 + "a"},
    "lone surrogates in a text": lambda: {"text": f"{story.TEXT} \ud83d", "title": "\udc00"},
    "lone surrogates in a page": lambda: {
        "html": story.page(title="A \ud83d b"),
        "url": story.URL + "\udc00",
    },
    "NUL in a text": lambda: {"text": story.TEXT.replace(".", ".\0"), "title": "\0"},
    "NUL in a page": lambda: {"html": story.page().replace("said", "said\0"), "url": "\0"},
    "a live blog of 50,000 words": lambda: {"text": "\n".join([story.TEXT] * 240)},
    "a page of 10 MB": lambda: {
        "html": story.page().replace("<nav>", f"<script>{'a=1;' * 2_500_000}</script><nav>")
    },
}


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("home")) as server:
        process = psutil.Process(server.process.pid)

        def post(route, body):
            if hasattr(process, "rlimit"):  # Linux. Elsewhere the client's time limit is the only cap.
                seconds = int(sum(process.cpu_times()[:2])) + SECONDS_EACH
                process.rlimit(psutil.RLIMIT_CPU, (seconds, psutil.RLIM_INFINITY))
                memory = process.memory_info().data + GROWTH_BYTES
                process.rlimit(psutil.RLIMIT_DATA, (memory, psutil.RLIM_INFINITY))
            data = body if isinstance(body, bytes) else json.dumps(body)
            return server.call("POST", route, data=data, paired=True)

        yield post


@pytest.mark.parametrize("name", REFUSED)
def test_input_past_a_limit_is_refused(capped, name):
    body = REFUSED[name]()
    assert capped("check", body).json()["error"]["code"] in ("too-large", "too-deep", "bad-json")
    assert capped("evidence", body).status_code < 500


@pytest.mark.parametrize("name", ANSWERED)
def test_awkward_input_within_the_limits_is_answered(capped, name):
    body = ANSWERED[name]()
    assert capped("check", body).json()["words"] > 200
    assert capped("evidence", body).json()["flags"] == []


def test_a_huge_body_is_refused_before_it_is_sent(shared_server):
    connection = HTTPConnection("127.0.0.1", shared_server.port, timeout=30)
    connection.request("POST", "/api/v1/check", headers=HEADER | {"Content-Length": str(1000 * MB)})
    response = connection.getresponse()
    assert (response.status, json.load(response)["error"]["code"]) == (413, "too-large")


def test_requests_past_the_cap_are_refused_at_once_and_the_rest_answered(
    tmp_path, shipped_checker, monkeypatch
):
    release = threading.Event()
    monkeypatch.setattr(Assessor, "assess", lambda _, **__: {"released": release.wait(60)})
    app = create_app(shipped_checker, tmp_path)

    def post():
        return app.test_client().post("/api/v1/check", json={"text": "a"}, headers=HEADER)

    count = limits.MAX_CONCURRENT_REQUESTS + 3
    with ThreadPoolExecutor(count) as pool:
        calls = [pool.submit(post) for _ in range(count)]
        refused = [call.result() for call in islice(as_completed(calls), 3)]
        health = app.test_client().get("/api/v1/health")
        release.set()

    assert [(each.status_code, each.headers["Retry-After"]) for each in refused] == [(429, "1")] * 3
    assert health.status_code == 200
    assert sum(call.result().status_code == 200 for call in calls) == limits.MAX_CONCURRENT_REQUESTS
    assert post().status_code == 200


def test_sixteen_clients_get_the_answers_that_one_gets(shared_server):
    pages = [story.page(story.PARAGRAPHS[n:] + story.PARAGRAPHS[:n]) for n in range(6)]
    texts = [story.TEXT[: 300 * n] for n in range(1, 6)]
    outcome = run_load(shared_server, pages, texts, requests=480, clients=16)
    assert outcome.different == []
    assert set(outcome.statuses) == {200, 400, 401, 403, 404}
