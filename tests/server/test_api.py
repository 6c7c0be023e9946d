import json
import socket

import pytest
from pydantic import TypeAdapter

from support import story
from winnow_evidence.answer import AssessedAnswer
from winnow_server.app import create_app


@pytest.mark.parametrize(
    "body",
    [
        {"html": story.page(), "url": story.URL},
        {"text": story.TEXT, "title": story.TITLE, "include_text": True},
        {"text": "Too few words."},
    ],
)
def test_the_answer_is_the_librarys_and_has_the_documented_shape(shared_server, shipped_checker, body):
    response = shared_server.call("POST", "check", json=body)
    assert response.json().items() >= shipped_checker.check(**body).items()
    documented = TypeAdapter(AssessedAnswer).validate_json(response.content, strict=True)
    assert TypeAdapter(AssessedAnswer).dump_python(documented, mode="json") == response.json()


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "no body"),
        (b'{"text": ', "Invalid JSON"),
        (b'{"text": "\xff"}', "Invalid JSON"),
        (b"[]", "should be an object"),
        (b"{}", "`html` or `text`"),
        (b'{"html": "<p>", "text": "a"}', "`html` or `text`"),
        (b'{"text": 7}', "`text`: Input should be a valid string"),
        (b'{"text": "a", "include_text": "yes"}', "`include_text`"),
    ],
)
def test_a_bad_request_gets_one_clear_message(shared_server, body, cause):
    response = shared_server.call("POST", "check", data=body)
    assert response.status_code == 400
    assert cause in response.json()["error"]["message"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_body_saved_on_windows_is_understood(shared_server, encoding):
    body = json.dumps({"text": story.TEXT, "title": story.TITLE}, ensure_ascii=False).encode(encoding)
    assert shared_server.call("POST", "check", data=body).json()["title"] == story.TITLE


def test_wrong_routes_methods_and_broken_http_answer_in_json(shared_server):
    assert shared_server.call("GET", "nothing").json()["error"]["code"] == "not-found"
    wrong = shared_server.call("GET", "check")
    assert (wrong.status_code, wrong.json()["error"]["code"]) == (405, "method-not-allowed")
    assert "POST" in wrong.headers["Allow"]
    with socket.create_connection(("127.0.0.1", shared_server.port)) as connection:
        connection.sendall(b"POST /api/v1/check HTTP/1.1\r\nContent-Length: many\r\n\r\n")
        head, _, body = connection.makefile("rb").read().partition(b"\r\n\r\n")
    assert b" 400 " in head
    assert json.loads(body)["error"]["code"] == "bad-request"


def test_a_fault_of_winnows_own_logs_nothing_of_the_article(tmp_path, caplog):
    class Faulty:
        def answer(self, page, *_):
            raise KeyError(page.article.text)

    client = create_app(Faulty(), tmp_path).test_client()
    response = client.post("/api/v1/check", json={"text": story.TITLE}, headers={"X-Winnow": "1"})

    assert (response.status_code, response.json["error"]["code"]) == (500, "internal")
    assert "KeyError" in caplog.text
    assert story.TITLE not in caplog.text + response.text
