"""Invented sites. This server is the browsers' proxy, so it sees all that would leave the machine."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import urldefrag

HTML = "text/html; charset=utf-8"


class Web(ThreadingHTTPServer):
    """`with Web() as web: url = web.page(html)`. It forwards nothing: any other address is not found."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.pages = {}
        self.requests = []
        self.headers = {}  # Those of the last request for each address.
        self._numbers = count(1)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """Browsers drop connections whenever they like."""

    def page(self, body, url=None, headers=None, delay=None, stall=None, status=200):
        """Publish a page, or a path such as /a on this server itself.

        `delay` is an event to wait for before answering, and `stall` one to wait for halfway through.
        """
        url = url or f"http://news.example/2031/05/story-{next(self._numbers)}"
        body = body.encode() if isinstance(body, str) else body
        self.pages[urldefrag(url).url] = (
            body,
            {"Content-Type": HTML} | (headers or {}),
            delay,
            stall,
            status,
        )
        return url

    def asked_for(self, start):
        return [path for _, path, _ in self.requests if path.startswith(start)]


class _Handler(BaseHTTPRequestHandler):
    def answer(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.headers[self.path] = self.headers
        self.server.requests.append((self.command, self.path, sent.decode(errors="replace")))
        if self.path not in self.server.pages:
            return self.send_error(404)
        body, headers, delay, stall, status = self.server.pages[self.path]
        if delay:
            delay.wait(30)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if stall:
            self.wfile.write(body[: len(body) // 2])
            stall.wait(30)
            body = body[len(body) // 2 :]
        return self.wfile.write(body)

    do_GET = do_POST = do_CONNECT = answer

    def log_message(self, *_):
        pass
