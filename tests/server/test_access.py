import os
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
import requests

from support import story
from winnow_server.installation import pairing

CHROMIUM = "chrome-extension://abcdefghijklmnopabcdefghijklmnop"
FIREFOX = "moz-extension://0b7c6d0e-52c4-4f0e-9d55-0d5c2f1f6a11"
ARTICLE = {"text": story.TEXT}


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def preflight(server, origin):
    asks = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "x-winnow"}
    return server.call("OPTIONS", "check", headers={"Origin": origin, "X-Winnow": None, **asks})


def test_it_listens_on_loopback_only(shared_server):
    sockets = psutil.Process(shared_server.process.pid).net_connections()
    listening = [(each.family, *each.laddr) for each in sockets if each.status == psutil.CONN_LISTEN]
    assert listening == [(socket.AF_INET, "127.0.0.1", shared_server.port)]


@pytest.mark.parametrize("host", ["rebound.example", "127.0.0.1.rebound.example", "x.localhost:8747"])
@pytest.mark.parametrize("path", ["/", "/api/v1/health", "/api/v1/installation", "/extension/manifest.json"])
def test_another_host_name_is_refused(shared_server, host, path):
    response = requests.get(shared_server.url + path, headers={"Host": host, "X-Winnow": "1"})
    assert refusal(response) == (403, "forbidden")


def test_a_call_needs_the_custom_header(shared_server):
    without = {"X-Winnow": None}
    assert refusal(shared_server.call("POST", "check", json=ARTICLE, headers=without)) == (
        403,
        "missing-header",
    )
    assert shared_server.call("GET", "health", headers=without).json()["api"] == 1


@pytest.mark.parametrize(
    "origin",
    ["https://news.example", "null", "http://127.0.0.1:1", f"{CHROMIUM}.example", f"https://{CHROMIUM}"],
)
def test_a_web_page_can_neither_call_nor_read(shared_server, origin):
    for response in (
        preflight(shared_server, origin),
        shared_server.call("POST", "check", json=ARTICLE, headers={"Origin": origin}),
        shared_server.call("GET", "health", headers={"Origin": origin}),
    ):
        assert refusal(response) == (403, "forbidden")
        assert "Access-Control-Allow-Origin" not in response.headers


@pytest.mark.parametrize("origin", [CHROMIUM, FIREFOX])
def test_an_extension_may_call_and_read_even_errors(shared_server, origin):
    assert preflight(shared_server, origin).headers["Access-Control-Allow-Headers"] == "x-winnow"
    for body, status in [(ARTICLE, 200), ([], 400)]:
        response = shared_server.call("POST", "check", json=body, headers={"Origin": origin})
        assert (response.status_code, response.headers["Access-Control-Allow-Origin"]) == (status, origin)


def test_the_local_pages_may_call_but_not_be_framed(shared_server):
    assert shared_server.call("POST", "check", json=ARTICLE, headers={"Origin": shared_server.url}).ok
    for path in ("/", "/desk"):
        response = requests.get(shared_server.url + path)
        assert response.ok
        assert "frame-ancestors 'none'" in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "path", ["/extension/..%2f..%2fpyproject.toml", "/static/..%2fapp.py", "/extension/%00"]
)
def test_only_the_served_folders_are_served(shared_server, path):
    assert refusal(requests.get(shared_server.url + path)) == (404, "not-found")


def test_one_link_pairs_both_the_page_and_the_extension(shared_server):
    code = shared_server.pairing_url().partition("#code=")[2]
    token = shared_server.call("POST", "pair", json={"code": code}).json()["token"]
    bearer = {"Authorization": f"Bearer {token}"}
    second = shared_server.call("POST", "pair/code", headers=bearer).json()

    assert shared_server.call("POST", "pair", json=second).json() == {"token": token}
    assert shared_server.call("GET", "installation", headers=bearer).json()["paired"]


def test_a_code_works_once_however_many_try_at_a_time(shared_server):
    body = {"code": pairing.new_code(shared_server.home)}
    with ThreadPoolExecutor(8) as pool:
        statuses = pool.map(lambda _: shared_server.call("POST", "pair", json=body).status_code, range(8))
    assert sorted(statuses) == [200] + [403] * 7


def test_an_old_or_invented_code_is_refused(shared_server):
    old = pairing.new_code(shared_server.home)
    for path in (shared_server.home / "pairing").iterdir():
        os.utime(path, (0, time.time() - pairing.CODE_LIFETIME_SECONDS - 1))
    for code in (old, "", "../token", shared_server.token):
        assert refusal(shared_server.call("POST", "pair", json={"code": code})) == (403, "bad-code")


@pytest.mark.parametrize("authorisation", [None, "Bearer", "Bearer wrong", "Bearer é"])
def test_a_wrong_token_is_no_token(shared_server, authorisation):
    response = shared_server.call("POST", "pair/code", headers={"Authorization": authorisation})
    assert refusal(response) == (401, "unpaired")


def test_the_token_is_lasting_private_and_never_empty(tmp_path):
    (tmp_path / "token").touch()
    token = pairing.read_token(tmp_path)
    assert len(token) > 40
    assert pairing.read_token(tmp_path) == token
    assert os.name == "nt" or (tmp_path / "token").stat().st_mode & 0o077 == 0
