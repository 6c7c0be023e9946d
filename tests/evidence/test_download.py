"""Requests against local servers that misbehave as real ones do."""

import gzip
import socket
import socketserver
import ssl
import struct
import subprocess
import threading
import time
from contextlib import contextmanager, suppress

import pytest

from support.published import Publisher
from winnow.errors import WinnowError
from winnow_evidence import download
from winnow_evidence.download import fetch


@contextmanager
def serving(talk):
    """A server whose every connection is handed to `talk`."""

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            with suppress(OSError):
                talk(self.request)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()


def trickle(start):
    def talk(connection):
        connection.sendall(start)
        while True:
            connection.sendall(b"a")
            time.sleep(0.02)

    return talk


TRICKLES = [b"HTTP/1.1 200 OK\r\nX-Slow: ", b"HTTP/1.1 200 OK\r\nContent-Length: 99999\r\n\r\n"]


@pytest.mark.parametrize("start", TRICKLES, ids=["header", "body"])
def test_a_trickle_ends(start, tmp_path, monkeypatch):
    monkeypatch.setattr(download, "PATIENCE_SECONDS", 0.2)
    with serving(trickle(start)) as address, (tmp_path / "file").open("wb") as file:
        with pytest.raises(WinnowError, match=r"over 0\.2 seconds"):
            fetch(f"http://{address}/", limit=10**6, seconds=0.2)
        with pytest.raises(WinnowError, match="too slowly"):
            download.download(f"http://{address}/", file, limit=10**6, headers={}, progress=lambda *_: None)


def test_redirects_are_vetted_and_carry_no_cookies():
    with Publisher(b"story") as page, Publisher() as door:
        door.status, door.headers = 302, {"Location": page.url, "Set-Cookie": "reader=7"}
        seen = []
        assert fetch(door.url, limit=100, allow=seen.append) == (page.url, 200, "", b"story")
        assert seen == [door.url, page.url]
        assert "Cookie" not in page.asked
        door.headers = {"Location": door.url}
        with pytest.raises(WinnowError, match="without end"):
            fetch(door.url, limit=100)


def test_the_limit_holds_for_what_is_unpacked():
    with Publisher(gzip.compress(b" " * 10**7)) as bomb:
        bomb.headers = {"Content-Encoding": "gzip"}
        with pytest.raises(WinnowError, match="limit of 100,000 bytes"):
            fetch(bomb.url, limit=100_000)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "[::ffff:127.0.0.1]"])
def test_a_local_address_can_be_refused(host):
    with Publisher() as local, pytest.raises(WinnowError, match="on this machine"):
        fetch(local.url.replace("127.0.0.1", host), limit=100, public_only=True)
    assert local.requests == 0


@pytest.mark.parametrize("url", ["", "file:///notes.txt", "http://", "http://127.0.0.1:99999/"])
def test_what_is_no_address_is_named(url):
    with pytest.raises(WinnowError, match="web address"):
        fetch(url, limit=100)


def test_a_socks_proxy_is_used(monkeypatch):
    asked = []

    def socks(connection):
        connection.recv(100)
        connection.sendall(b"\x05\x00")
        asked.append(connection.recv(300))
        connection.sendall(b"\x05\x00\x00\x01" + socket.inet_aton("127.0.0.1") + struct.pack(">H", 80))
        connection.recv(10_000)
        connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nhi")

    with Publisher() as site, serving(socks) as proxy:
        monkeypatch.setenv("http_proxy", f"socks5://{proxy}")
        monkeypatch.setenv("no_proxy", "")
        assert fetch(site.url, limit=100).body == b"hi"
    assert asked[0].endswith(struct.pack(">H", site.server_port))


def test_an_office_certificate_counts_once_the_system_trusts_it(tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "office.pem"
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=office -days 1"
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run([*make.split(), *names], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    site = Publisher(b"hi")
    site.socket, url = context.wrap_socket(site.socket, server_side=True), site.url.replace("http", "https")
    with site:
        with pytest.raises(WinnowError, match="certificate is not trusted"):
            fetch(url, limit=100)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        monkeypatch.setattr(download, "_certificates", download._certificates.__wrapped__)
        assert fetch(url, limit=100).body == b"hi"
